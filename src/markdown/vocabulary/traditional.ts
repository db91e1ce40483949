/** Pairs of a traditional character and the simplified one in which the Chinese terms are written. */
const PAIRS =
  '絕绝對对嚴严請请許许應应該该別别準准須须務务總总終终遠远詢询問问確确認认徵征權权審审戶户維维護护負负責责開开發发團团隊队' +
  '顯显動动經经獲获後后編编輯辑寫写蓋盖變变創创刪删讀读訪访運运執执調调檔档錄录夾夹資资碼码內内為为個个這这們们現现舊旧併并' +
  '歷历與与產产構构遷迁鑰钥憑凭證证鎖锁賴赖強强過过鉤钩時时當当則则無无論论麼么況况僅仅導导複复誰谁項项記记從从來来見见' +
  '於于將将進进處处裡里裏里倉仓庫库專专傳传間间給给觸触數数據据親亲繞绕議议級级說说設设紅红線线銷销裝装帶带沒没採采會会棄弃補补暫暂臨临實实區区綴缀圖图願愿檢检驗验規规範范廢废適适統统異异啟启幫帮納纳視视';

const TRADITIONAL = new RegExp(`[${PAIRS.replace(/(.)./g, '$1')}]`, 'g');

export function simplified(text: string): string {
  return text.replace(TRADITIONAL, (letter) => PAIRS.charAt(PAIRS.indexOf(letter) + 1));
}
