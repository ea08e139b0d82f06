var a={"page.tooOld":()=>["このブラウザーは古いため、Parlorを使えません。更新するか、べつのブラウザーを使ってください。"],"page.noScript":()=>["ParlorのゲームにはJavaScriptが必要です。"]};export{a as default};
