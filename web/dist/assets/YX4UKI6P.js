var a={"page.tooOld":()=>["This browser is too old for Parlor. Please update it, or use another."],"page.noScript":()=>["Parlor needs JavaScript to draw its games."]};export{a as default};
