#include "go_asm.h"
#include "textflag.h"

#define UPDATE(MOVE, at, V) \
	MOVE   at(SI)(AX*1), V    \
	VPADDW at(BX)(AX*1), V, V \
	VPSUBW at(CX)(AX*1), V, V \
	VPSUBW at(DX)(AX*1), V, V \
	MOVE   V, at(DI)(AX*1)

// func update(dst, src, add, sub1, sub2 row, width int)
TEXT ·update(SB), NOSPLIT, $0-48
	CMPB ·useAVX2(SB), $0
	JNE  vector
	JMP  ·updatePlain(SB)

vector:
	MOVQ dst+0(FP), DI
	MOVQ src+8(FP), SI
	MOVQ add+16(FP), BX
	MOVQ sub1+24(FP), CX
	MOVQ sub2+32(FP), DX
	MOVQ width+40(FP), R8
	ADDQ R8, R8
	XORQ AX, AX
	CMPB ·useAVX512(SB), $0
	JNE  avx512

avx2:
	UPDATE(VMOVDQU, 0, Y0)
	UPDATE(VMOVDQU, 32, Y1)
	UPDATE(VMOVDQU, 64, Y2)
	UPDATE(VMOVDQU, 96, Y3)
	ADDQ $128, AX
	CMPQ AX, R8
	JB   avx2
	VZEROUPPER
	RET

avx512:
	UPDATE(VMOVDQU64, 0, Z0)
	UPDATE(VMOVDQU64, 64, Z1)
	ADDQ $128, AX
	CMPQ AX, R8
	JB   avx512
	VZEROUPPER
	RET

// The weight multiplies first: that product fits 16 bits where the square would not.
#define FORWARD(sums, weights, total, zero, one, clipped, product) \
	VPMAXSW  sums, zero, clipped       \
	VPMINSW  one, clipped, clipped     \
	VPMULLW  weights, clipped, product \
	VPMADDWD clipped, product, product \
	VPADDD   product, total, total
#define FORWARD256(sums, weights, total) FORWARD(sums, weights, total, Y8, Y9, Y4, Y5)
#define FORWARD512(sums, weights, total) FORWARD(sums, weights, total, Z8, Z9, Z4, Z5)

// func forward(mover, other, weights row, width int) int32
TEXT ·forward(SB), NOSPLIT, $0-36
	CMPB ·useAVX2(SB), $0
	JNE  vector
	JMP  ·forwardPlain(SB)

vector:
	MOVQ mover+0(FP), SI
	MOVQ other+8(FP), DI
	MOVQ weights+16(FP), BX
	MOVQ width+24(FP), R8
	ADDQ R8, R8
	LEAQ (BX)(R8*1), CX

	VPXOR Y0, Y0, Y0
	VPXOR Y1, Y1, Y1
	VPXOR Y8, Y8, Y8
	MOVL  $const_InputScale, AX
	VMOVD AX, X9
	XORQ  AX, AX
	CMPB  ·useAVX512(SB), $0
	JE    narrow
	VPBROADCASTW X9, Z9

avx512:
	FORWARD512(0(SI)(AX*1), 0(BX)(AX*1), Z0)
	FORWARD512(0(DI)(AX*1), 0(CX)(AX*1), Z1)
	FORWARD512(64(SI)(AX*1), 64(BX)(AX*1), Z0)
	FORWARD512(64(DI)(AX*1), 64(CX)(AX*1), Z1)
	ADDQ $128, AX
	CMPQ AX, R8
	JB   avx512
	VPADDD        Z1, Z0, Z0
	VEXTRACTI64X4 $1, Z0, Y1
	JMP           total

narrow:
	VPBROADCASTW X9, Y9

avx2:
	FORWARD256(0(SI)(AX*1), 0(BX)(AX*1), Y0)
	FORWARD256(0(DI)(AX*1), 0(CX)(AX*1), Y1)
	FORWARD256(32(SI)(AX*1), 32(BX)(AX*1), Y0)
	FORWARD256(32(DI)(AX*1), 32(CX)(AX*1), Y1)
	ADDQ $64, AX
	CMPQ AX, R8
	JB   avx2

total:
	VPADDD       Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+32(FP)
	RET
