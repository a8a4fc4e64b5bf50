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

// VPMULHRSW rounds away 15 bits, so one factor is shifted up by 6 to lose 9.
#define SQUARE(sums, zero, one, V, shifted) \
	VPMAXSW   sums, zero, V \
	VPMINSW   one, V, V     \
	VPSLLW    $6, V, shifted \
	VPMULHRSW shifted, V, V

// Packing takes eight bytes from each register in turn. This order undoes that.
DATA packOrder<>(SB)/8, $0x0705030106040200
GLOBL packOrder<>(SB), RODATA|NOPTR, $8

// func activate(dst *uint8, accumulator row, width int)
TEXT ·activate(SB), NOSPLIT, $0-24
	CMPB ·useAVX2(SB), $0
	JNE  vector
	JMP  ·activatePlain(SB)

vector:
	MOVQ  dst+0(FP), DI
	MOVQ  accumulator+8(FP), SI
	MOVQ  width+16(FP), R8
	VPXOR Y8, Y8, Y8
	MOVL  $const_InputScale, AX
	VMOVD AX, X9
	XORQ  AX, AX
	CMPB  ·useAVX512(SB), $0
	JE    narrow
	VPBROADCASTW X9, Z9
	VPMOVZXBQ    packOrder<>(SB), Z10

avx512:
	SQUARE(0(SI)(AX*2), Z8, Z9, Z0, Z2)
	SQUARE(64(SI)(AX*2), Z8, Z9, Z1, Z3)
	VPACKUSWB Z1, Z0, Z0
	VPERMQ    Z0, Z10, Z0
	VMOVDQU64 Z0, (DI)(AX*1)
	ADDQ      $64, AX
	CMPQ      AX, R8
	JB        avx512
	VZEROUPPER
	RET

narrow:
	VPBROADCASTW X9, Y9

avx2:
	SQUARE(0(SI)(AX*2), Y8, Y9, Y0, Y2)
	SQUARE(32(SI)(AX*2), Y8, Y9, Y1, Y3)
	VPACKUSWB Y1, Y0, Y0
	VPERMQ    $0xd8, Y0, Y0
	VMOVDQU   Y0, (DI)(AX*1)
	ADDQ      $32, AX
	CMPQ      AX, R8
	JB        avx2
	VZEROUPPER
	RET

// Eight rows of the matrix are summed at once. BX and CX point into the first
// and the fifth, R8 is a row's length and R9 three times that.
#define EACH_ROW(OP) \
	OP((BX), Y0, Z0); OP((BX)(R8*1), Y1, Z1); OP((BX)(R8*2), Y2, Z2); OP((BX)(R9*1), Y3, Z3) \
	OP((CX), Y4, Z4); OP((CX)(R8*1), Y5, Z5); OP((CX)(R8*2), Y6, Z6); OP((CX)(R9*1), Y7, Z7)
#define CLEAR(weights, Y, Z)  VPXOR Y, Y, Y
#define DOT512(weights, Y, Z) VPDPBUSD weights, Z8, Z
#define HALVE(weights, Y, Z)  VEXTRACTI64X4 $1, Z, Y8; VPADDD Y8, Y, Y
// An activation is below 128, so the sum of two products fits 16 bits.
#define DOT256(weights, Y, Z) VPMADDUBSW weights, Y8, Y10; VPMADDWD Y9, Y10, Y10; VPADDD Y10, Y, Y
#define ADVANCE(bytes) ADDQ $bytes, BX; ADDQ $bytes, CX; ADDQ $bytes, AX; CMPQ AX, R8

// func multiply(sums *[Hidden]int32, matrix *int8, activations *uint8, columns int)
TEXT ·multiply(SB), NOSPLIT, $0-32
	CMPB ·useAVX2(SB), $0
	JNE  vector
	JMP  ·multiplyPlain(SB)

vector:
	MOVQ     sums+0(FP), DI
	MOVQ     matrix+8(FP), BX
	MOVQ     activations+16(FP), SI
	MOVQ     columns+24(FP), R8
	LEAQ     (R8)(R8*2), R9
	MOVQ     $const_Hidden, DX
	VPCMPEQW Y9, Y9, Y9
	VPSRLW   $15, Y9, Y9 // ones

rows:
	EACH_ROW(CLEAR)
	LEAQ (BX)(R8*4), CX
	XORQ AX, AX
	CMPB ·useAVX512(SB), $0
	JE   avx2

avx512:
	VMOVDQU64 (SI)(AX*1), Z8
	EACH_ROW(DOT512)
	ADVANCE(64)
	JB  avx512
	EACH_ROW(HALVE)
	JMP total

avx2:
	VMOVDQU (SI)(AX*1), Y8
	EACH_ROW(DOT256)
	ADVANCE(32)
	JB avx2

total:
	VPHADDD    Y1, Y0, Y0
	VPHADDD    Y3, Y2, Y2
	VPHADDD    Y5, Y4, Y4
	VPHADDD    Y7, Y6, Y6
	VPHADDD    Y2, Y0, Y0
	VPHADDD    Y6, Y4, Y4
	VPERM2I128 $0x21, Y4, Y0, Y1
	VPBLENDD   $0xf0, Y4, Y0, Y0
	VPADDD     Y1, Y0, Y0
	VMOVDQU    Y0, (DI)
	ADDQ       $32, DI
	LEAQ       (CX)(R9*1), BX
	SUBQ       $8, DX
	JNZ        rows
	VZEROUPPER
	RET
