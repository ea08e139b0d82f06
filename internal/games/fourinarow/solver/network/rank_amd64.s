//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// ROW turns the row number at from into the row's address in to.
#define ROW(from, to) \
	MOVWQZX from, to;           \
	ANDQ    $(const_Rows-1), to; \
	SHLQ    $7, to;             \
	ADDQ    AX, to

// WIDEN adds 16 weights of the row at R8 to the 16-bit sums.
#define WIDEN(offset, sums) \
	VPMOVSXBW offset(R8), Y8; \
	VPADDW    Y8, sums, sums

// CLAMP packs 32 sums into bytes of 0 to 127 in low. Y9 is zero.
#define CLAMP(low, high) \
	VPACKSSWB high, low, low;  \
	VPERMQ    $0xd8, low, low; \
	VPMAXSB   Y9, low, low

// DOT multiplies 32 units with the sum of the rows at R8 to R10, leaving
// eight partial sums in to. Y9 holds 16-bit ones.
#define DOT(offset, units, to) \
	VMOVDQU    offset(R8), to;      \
	VPADDB     offset(R9), to, to;  \
	VPADDB     offset(R10), to, to; \
	VPMADDUBSW to, units, to;       \
	VPMADDWD   Y9, to, to

// func rankAVX2(n *Network, q *Query, ranks *[8]int32)
TEXT ·rankAVX2(SB), NOSPLIT, $0-24
	MOVQ n+0(FP), AX
	MOVQ q+8(FP), BX
	MOVQ ranks+16(FP), DI

	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y2, Y2, Y2
	VPXOR Y3, Y3, Y3
	VPXOR Y4, Y4, Y4
	VPXOR Y5, Y5, Y5
	VPXOR Y6, Y6, Y6
	VPXOR Y7, Y7, Y7
	MOVQ  Query_Inputs(BX), CX
	LEAQ  Query_Input(BX), SI

input:
	ROW((SI), R8)
	WIDEN(0, Y0)
	WIDEN(16, Y1)
	WIDEN(32, Y2)
	WIDEN(48, Y3)
	WIDEN(64, Y4)
	WIDEN(80, Y5)
	WIDEN(96, Y6)
	WIDEN(112, Y7)
	ADDQ $2, SI
	DECQ CX
	JG   input

	VPXOR Y9, Y9, Y9
	CLAMP(Y0, Y1)
	CLAMP(Y2, Y3)
	CLAMP(Y4, Y5)
	CLAMP(Y6, Y7)

	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $15, Y9, Y9
	MOVQ     Query_Moves(BX), CX
	LEAQ     Query_Move(BX), SI

move:
	ROW(0(SI), R8)
	ROW(2(SI), R9)
	ROW(4(SI), R10)
	DOT(0, Y0, Y1)
	DOT(32, Y2, Y3)
	DOT(64, Y4, Y5)
	DOT(96, Y6, Y7)
	VPADDD       Y3, Y1, Y1
	VPADDD       Y7, Y5, Y5
	VPADDD       Y5, Y1, Y1
	VEXTRACTI128 $1, Y1, X3
	VPADDD       X3, X1, X1
	VPSHUFD      $0x4e, X1, X3
	VPADDD       X3, X1, X1
	VPSHUFD      $0xb1, X1, X3
	VPADDD       X3, X1, X1
	VMOVD        X1, (DI)
	ADDQ         $4, DI
	ADDQ         $(2*const_MoveFeatures), SI
	DECQ         CX
	JG           move

	VZEROUPPER
	RET
