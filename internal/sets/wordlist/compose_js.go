package wordlist

import "syscall/js"

// compose returns s in Unicode's normal form C. The browser has the tables already.
func compose(s string) string { return js.Global().Get("String").New(s).Call("normalize").String() }
