//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// APPLY adds or subtracts the 64-byte row of the pattern at offset in the change at SI.
#define APPLY(op, offset, low, high) \
	MOVWLZX (offset)(SI), DX;         \
	ANDL    $0xfff, DX;               \
	SHLL    $6, DX;                   \
	op      (BX)(DX*1), low, low;     \
	op      32(BX)(DX*1), high, high

// func addRowsAVX2(sums *[2]Row, rows *[Patterns]Row, changes []change)
TEXT ·addRowsAVX2(SB), NOSPLIT, $0-40
	MOVQ  sums+0(FP), AX
	MOVQ  rows+8(FP), BX
	MOVQ  changes_base+16(FP), SI
	MOVQ  changes_len+24(FP), CX
	TESTQ CX, CX
	JZ    done

	VMOVDQU (AX), Y0
	VMOVDQU 32(AX), Y1
	VMOVDQU 64(AX), Y2
	VMOVDQU 96(AX), Y3

next:
	APPLY(VPSUBW, change_before+4, Y0, Y1)
	APPLY(VPSUBW, change_before+6, Y2, Y3)
	APPLY(VPADDW, change_after, Y0, Y1)
	APPLY(VPADDW, change_after+2, Y2, Y3)
	ADDQ $change__size, SI
	DECQ CX
	JNZ  next

	VMOVDQU Y0, (AX)
	VMOVDQU Y1, 32(AX)
	VMOVDQU Y2, 64(AX)
	VMOVDQU Y3, 96(AX)
	VZEROUPPER

done:
	RET
