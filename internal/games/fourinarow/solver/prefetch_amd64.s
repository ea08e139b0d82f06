//go:build !purego

#include "textflag.h"

#define FETCH(i) MOVQ (8*i)(AX), BX; PREFETCHT0 (BX)

// func prefetch(buckets *[8]*bucket)
TEXT ·prefetch(SB), NOSPLIT, $0-8
	MOVQ buckets+0(FP), AX
	FETCH(0)
	FETCH(1)
	FETCH(2)
	FETCH(3)
	FETCH(4)
	FETCH(5)
	FETCH(6)
	RET
