#include "go_asm.h"
#include "textflag.h"

#define ROW_BYTES (2*const_Width)

#define SHIFT(at, Y) \
	VMOVDQU at(SI)(AX*1), Y    \
	VPADDW  at(BX)(AX*1), Y, Y \
	VPSUBW  at(CX)(AX*1), Y, Y \
	VPSUBW  at(DX)(AX*1), Y, Y \
	VMOVDQU Y, at(DI)(AX*1)

// func shiftVector(dst, src, add, sub1, sub2 *Row)
TEXT ·shiftVector(SB), NOSPLIT, $0-40
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), BX
	MOVQ sub1+24(FP), CX
	MOVQ sub2+32(FP), DX
	XORQ AX, AX

loop:
	SHIFT(0, Y0)
	SHIFT(32, Y1)
	SHIFT(64, Y2)
	SHIFT(96, Y3)
	ADDQ $128, AX
	CMPQ AX, $ROW_BYTES
	JB   loop
	VZEROUPPER
	RET

// The weight multiplies first: that product fits 16 bits where the square would not.
#define WEIGH(sums, weights, total) \
	VPMAXSW  sums, Y8, Y4    \
	VPMINSW  Y9, Y4, Y4      \
	VPMULLW  weights, Y4, Y5 \
	VPMADDWD Y4, Y5, Y5      \
	VPADDD   Y5, total, total

// func weighVector(mover, other *Row, weights *[2]Row) int32
TEXT ·weighVector(SB), NOSPLIT, $0-28
	MOVQ mover+0(FP), SI
	MOVQ other+8(FP), DI
	MOVQ weights+16(FP), BX
	LEAQ ROW_BYTES(BX), CX

	VPXOR        Y0, Y0, Y0
	VPXOR        Y1, Y1, Y1
	VPXOR        Y8, Y8, Y8
	MOVL         $const_SumScale, AX
	VMOVD        AX, X9
	VPBROADCASTW X9, Y9
	XORQ         AX, AX

loop:
	WEIGH(0(SI)(AX*1), 0(BX)(AX*1), Y0)
	WEIGH(0(DI)(AX*1), 0(CX)(AX*1), Y1)
	WEIGH(32(SI)(AX*1), 32(BX)(AX*1), Y0)
	WEIGH(32(DI)(AX*1), 32(CX)(AX*1), Y1)
	ADDQ $64, AX
	CMPQ AX, $ROW_BYTES
	JB   loop

	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+24(FP)
	RET
