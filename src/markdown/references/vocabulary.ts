/** How sentences say that a name is not, or need not be, that of something in the repository. */
export interface Vocabulary {
  /** Text without this is not searched, which saves compiling the rest. */
  script: RegExp;
  /** Before the name: it is not there. */
  absentBefore: RegExp[];
  /** Just after the name: it is not there. */
  absentAfter: RegExp[];
  /** Just before the name: the reader is sent to it. */
  citedBefore: RegExp[];
  /** Anywhere earlier in the sentence, or in what introduces it: the name is an example, or may be made later. */
  tentativeBefore: RegExp[];
  tentativeAfter: RegExp[];
  /** A heading over things of the past. */
  pastHeading: RegExp[];
  /** A heading over examples or things to be made. */
  tentativeHeading: RegExp[];
}

// These read lower-case sentences in which every other code span is one "□". Any that are listed together with the
// name have been taken off, so that "no □ or" ends in "no".
const ENGLISH: Vocabulary = {
  script: /[a-z→❌]/,
  absentBefore: [
    /\b(no( \w+)?|not|was( \w+)?|old|former|retired|archived|removed|deleted|dropped|replace[sd]|supersedes)$/,
    /\b(instead of|rather than|(moved|renamed|migrated|extracted|split)( \w+)? (from|out of))$/,
    /\b(used to|no longer)( \w+){1,2}$/,
    /(\bnot|n't|\bnever) (re-?)?(create|add|introduce|restore)( \w+){0,2}$/,
    /\b(previously|formerly|originally)( \w+){0,3}$/,
  ],
  absentAfter: [
    /^(\w+ ){0,2}(was|were|is|are|ha(s|ve) been|got) (now |since |all )?(removed|deleted|dropped|renamed|moved|replaced|retired|merged|folded|gone)\b/,
    /^(\w+ ){0,2}(do(es)?( not|n't) exist|no longer|is not (a|checked|committed|tracked))\b/,
    /^(\w+ )?\(?(now|since|later) (removed|deleted|renamed|moved)\b/,
    /^[^\w□]*(removed|deleted|became|used to be|now □)(?!\w)/,
  ],
  citedBefore: [
    /\b(see( also)?|refer to|consult|(configured|defined|documented|described|implemented|listed|found) (in|at))$/,
  ],
  tentativeBefore: [
    /\b(e\.?g|i\.?e|examples?|for instance|such as|like|say|nam(e|ed|ing))\b/,
    /\b(camel|pascal|snake|kebab)[ _-]?case\b/,
    /\b(creat\w+|add(s|ed|ing)?|new|writ(e|es|ten|ing)|generat\w+|emit\w*|produc(e[sd]?|ing)|outputs?|sav\w+|stor(es?|ed)|cop(y|ies|ied)|(install|download)\w*)\b/,
    /\b(if|when|optional\w*|will|would|planned|future|todo|legacy|deprecated|your|user'?s?|their|upstream)\b/,
    /\b(was|were|often|usually|typically)\b/,
    /\b(never|not|avoid|bad|wrong)\b|n't\b|[→❌]/,
  ],
  tentativeAfter: [
    /\b(if|optional\w*|(git-?)?ignored|untracked|generated|created|planned|future|todo|run-?time|upstream|that repo\w*)\b/,
  ],
  pastHeading: [
    /\b(change ?log|release notes|recent (changes|updates)|removed|(change|version|update) history)\b/,
  ],
  tentativeHeading: [
    /\b(anti-?patterns?|forbidden|prohibited|avoid)\b/,
    /\b(examples?|adding|creating|new|naming|planned|future|roadmap|todo|outputs?)\b/,
  ],
};

const CHINESE: Vocabulary = {
  script: /[\u4e00-\u9fff]/,
  absentBefore: [
    /(没有|沒有|不存在|已删除|已刪除|已移除|不再使用|(不要|禁止)(创建|創建|新建))$/,
    /(原先|原来|原來|旧|舊)的?$/,
  ],
  absentAfter: [
    /^(目录|目錄|文件|檔案)?已[经經]?被?(删除|刪除|移除|废弃|廢棄|迁移|遷移|移至|重命名|更名)/,
    /^不存在/,
  ],
  citedBefore: [/(参见|參見|详见|詳見|参考|參考)$/],
  tentativeBefore: [
    /例|如|命名|若|可选|可選/,
    /创建|創建|建立|新建|新增|添加|生成|產生|输出|輸出|写入|寫入|保存|复制|複製/,
  ],
  tentativeAfter: [/等|如果|若|可选|可選|生成|忽略/],
  pastHeading: [/变更(记录|日志)|變更(記錄|紀錄|日誌)|更新(日志|记录|日誌|紀錄)/],
  tentativeHeading: [/示例|範例|范例|新增|添加|命名/, /反模式|禁止|避免/],
};

const JAPANESE: Vocabulary = {
  script: /[\u3040-\u9fff]/,
  absentBefore: [/(旧|以前の|かつての)$/],
  absentAfter: [/^[はが]?(存在しない|存在しません|削除(され|済)|廃止|ありません)/],
  citedBefore: [/(詳細は|参照)$/],
  tentativeBefore: [/例|たとえば|場合/],
  tentativeAfter: [/など|のよう|作成|用意|生成|追加|出力|保存|場合|あれば/],
  pastHeading: [/(変更|更新)履歴/],
  tentativeHeading: [/例|追加|命名/, /アンチパターン|禁止/],
};

export const VOCABULARIES: readonly Vocabulary[] = [ENGLISH, CHINESE, JAPANESE];
