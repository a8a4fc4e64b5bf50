#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these NEON instructions, so they are spelt as words.
// The operands are register numbers, destination first.
#define NEON(opcode, d, n, m) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SQXTUN_8B(d, n)    NEON(0x2e212800, d, n, 0)
#define SQXTUN2_16B(d, n)  NEON(0x6e212800, d, n, 0)
#define UMULL_8H(d, n, m)  NEON(0x2e20c000, d, n, m)
#define UMULL2_8H(d, n, m) NEON(0x6e20c000, d, n, m)
#define URSHR1_16B(d, n)   NEON(0x6f0f2400, d, n, 0)
#define SMULL_8H(d, n, m)  NEON(0x0e20c000, d, n, m)
#define SMLAL2_8H(d, n, m) NEON(0x4e208000, d, n, m)
#define SADALP_4S(d, n)    NEON(0x4e606800, d, n, 0)

#define APPLY(OP, row) \
	VLD1.P 64(row), [V4.H8, V5.H8, V6.H8, V7.H8] \
	OP     V4.H8, V0.H8, V0.H8                   \
	OP     V5.H8, V1.H8, V1.H8                   \
	OP     V6.H8, V2.H8, V2.H8                   \
	OP     V7.H8, V3.H8, V3.H8

// func update(dst, src, add, sub1, sub2 row, width int)
TEXT ·update(SB), NOSPLIT, $0-48
	MOVD dst+0(FP), R0
	MOVD src+8(FP), R1
	MOVD add+16(FP), R2
	MOVD sub1+24(FP), R3
	MOVD sub2+32(FP), R4
	MOVD width+40(FP), R5

loop:
	VLD1.P 64(R1), [V0.H8, V1.H8, V2.H8, V3.H8]
	APPLY(VADD, R2)
	APPLY(VSUB, R3)
	APPLY(VSUB, R4)
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	SUBS   $32, R5
	BNE    loop
	RET

// func activate(dst *uint8, accumulator row, width int)
TEXT ·activate(SB), NOSPLIT, $0-24
	MOVD dst+0(FP), R0
	MOVD accumulator+8(FP), R1
	MOVD width+16(FP), R5

loop:
	VLD1.P 32(R1), [V0.H8, V1.H8]
	SQXTUN_8B(2, 0) // narrowing to a byte clips
	SQXTUN2_16B(2, 1)
	UMULL_8H(0, 2, 2)
	UMULL2_8H(1, 2, 2)
	VUZP2  V1.B16, V0.B16, V0.B16 // the high bytes
	URSHR1_16B(0, 0)
	VST1.P [V0.B16], 16(R0)
	SUBS   $16, R5
	BNE    loop
	RET

// An activation is below 128, so the sum of two products fits 16 bits.
#define DOT(activations, weights, product, total) \
	SMULL_8H(product, activations, weights)  \
	SMLAL2_8H(product, activations, weights) \
	SADALP_4S(total, product)

// func multiply(sums *[Hidden]int32, matrix *int8, activations *uint8, columns int)
TEXT ·multiply(SB), NOSPLIT, $0-32
	MOVD sums+0(FP), R0
	MOVD matrix+8(FP), R1
	MOVD $const_Hidden, R3

row:
	MOVD activations+16(FP), R2
	MOVD columns+24(FP), R5
	VEOR V16.B16, V16.B16, V16.B16
	VEOR V17.B16, V17.B16, V17.B16
	VEOR V18.B16, V18.B16, V18.B16
	VEOR V19.B16, V19.B16, V19.B16

loop:
	VLD1.P 64(R2), [V0.B16, V1.B16, V2.B16, V3.B16]
	VLD1.P 64(R1), [V4.B16, V5.B16, V6.B16, V7.B16]
	DOT(0, 4, 20, 16)
	DOT(1, 5, 21, 17)
	DOT(2, 6, 22, 18)
	DOT(3, 7, 23, 19)
	SUBS   $64, R5
	BNE    loop

	VADD   V17.S4, V16.S4, V16.S4
	VADD   V19.S4, V18.S4, V18.S4
	VADD   V18.S4, V16.S4, V16.S4
	VADDV  V16.S4, V16
	VST1.P V16.S[0], 4(R0)
	SUBS   $1, R3
	BNE    row
	RET
