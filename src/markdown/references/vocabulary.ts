/** How sentences say that a name is not, or need not be, that of something in the repository. One row per language. */
export interface Vocabulary {
  /** Text without this is not searched, which saves compiling the rest. */
  script: RegExp;
  /** Just before the name: it is not there. */
  absentBefore: RegExp;
  /** Just after the name: it is not there. */
  absentAfter: RegExp;
  /** Just before the name: the reader is sent to it. */
  citedBefore: RegExp;
  /** Anywhere earlier in the sentence, or in what introduces it: the name is an example, or may be made later. */
  tentativeBefore: RegExp;
  tentativeAfter: RegExp;
  /** A heading over things of the past. */
  pastHeading: RegExp;
  /** A heading over examples or things to be made. */
  tentativeHeading: RegExp;
}

// In these sentences, which are in lower case, every code span is one "□".
export const VOCABULARIES: readonly Vocabulary[] = [
  {
    script: /[A-Za-z→❌]/,
    absentBefore:
      /\b(no( \w+)?|not|former(ly)?|previously( \w+)?|was( \w+)?|old|removed|deleted|dropped|replace[sd]|supersedes|(moved|renamed|migrated|extracted|split)( \w+)? (from|out of)|instead of|rather than|used to( \w+){1,2}|no longer( \w+){1,2}|(not|n't|never) (re-?)?(create|add|introduce|restore)( \w+){0,2})( the| an?)?:?([\s*_(]*□[\s*_]*[,/]? ?(n?or|and)?){0,4}[\s*_(]*$/,
    absentAfter:
      /^([ ,/]{0,3}((or|and) )?□){0,8}[\s*_(]*(\w+ ){0,2}((was|were|is|are|has been|have been|got) (now |since |all )?(removed|deleted|dropped|renamed|moved|replaced|retired|merged|folded|gone)|(do|does)( not|n't) exist|no longer|is not (a|checked|committed|tracked))\b|^[^\w□]*(removed|deleted)\b/,
    citedBefore:
      /\b(see( also)?|refer to|consult|(defined|documented|described|implemented|listed|found) (in|at)):?[\s*_]*$/,
    tentativeBefore:
      /\b(e\.?g|i\.?e|examples?|for instance|such as|like|say|creat\w+|add(s|ed|ing)?|new|writ(e|es|ten|ing)|generat\w+|emit\w*|produc\w+|outputs?|sav\w+|stor(es?|ed)|cop(y|ies|ied)|install\w*|nam(e|ed|ing)|if|when|optional\w*|will|would|planned|future|todo|legacy|deprecated|your|user'?s?|their|upstream|never|not|avoid|bad|wrong)\b|n't\b|[→❌]/,
    tentativeAfter:
      /\b(if|optional\w*|(git-?)?ignored|untracked|generated|created|planned|future|todo|run-?time|upstream|that repo\w*)\b/,
    pastHeading:
      /\b(change ?log|release notes|recent (changes|updates)|removed|(change|version|update) history)\b/,
    tentativeHeading: /\b(examples?|adding|creating|new|naming|planned|future|roadmap|todo|outputs?)\b/,
  },
  {
    script: /[\u4e00-\u9fff]/,
    absentBefore:
      /(没有|沒有|不存在|已删除|已刪除|已移除|原先的?|原来的?|原來的?|旧的?|舊的?|不再使用|(不要|禁止)(创建|創建|新建))[\s:：]*$/,
    absentAfter:
      /^[\s（(]*(目录|目錄|文件|檔案)?(已经?|已經)(被)?(删除|刪除|移除|废弃|廢棄|迁移|遷移|移至|重命名|更名)|^\s*不存在/,
    citedBefore: /(参见|參見|详见|詳見|参考|參考)[\s:：]*$/,
    tentativeBefore:
      /例|比如|如|创建|創建|建立|新建|新增|添加|生成|產生|输出|輸出|写入|寫入|保存|复制|複製|命名|若|可选|可選/,
    tentativeAfter: /等|如果|若|可选|可選|生成|忽略/,
    pastHeading: /变更(记录|日志)|變更(記錄|紀錄|日誌)|更新(日志|记录|日誌|紀錄)/,
    tentativeHeading: /示例|範例|范例|新增|添加|命名/,
  },
  {
    script: /[\u3040-\u9fff]/,
    absentBefore: /(旧|以前の|かつての)\s*$/,
    absentAfter: /^\s*(は|が)?(存在しない|存在しません|削除(され|済)|廃止|ありません)/,
    citedBefore: /(詳細は|参照[:：])\s*$/,
    tentativeBefore: /例|たとえば|場合/,
    tentativeAfter: /など|のよう|作成|生成|追加|出力|保存|場合|あれば/,
    pastHeading: /(変更|更新)履歴/,
    tentativeHeading: /例|追加|命名/,
  },
];

/** Names that stand for any name. */
export const PLACEHOLDER =
  /(^|[/\s:._-])(foo|bar|baz|x{3,}|xyz|abc|my|your|some|new|example|sample|specific|path|file|filename|name|module|feature|component|target|script|task|command)([/\s:._-]|$)|^[Mm]y[A-Z]|\/[Mm]y[A-Z]|(Your|New|Some|Foo|Example|Xxx)[A-Z.]|[a-z]Name\b|(^|[/_-])([A-Z]|N+|X+|YYYY\w*|1234?5?)([/._-]|$)|\[[\w -]+\]/;
