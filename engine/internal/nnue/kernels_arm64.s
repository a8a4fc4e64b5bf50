#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these NEON instructions, so they are spelt as words.
// The operands are register numbers, destination first.
#define NEON(opcode, d, n, m) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SMAX_8H(d, n, m)   NEON(0x4e606400, d, n, m)
#define SMIN_8H(d, n, m)   NEON(0x4e606c00, d, n, m)
#define MUL_8H(d, n, m)    NEON(0x4e609c00, d, n, m)
#define SMLAL_4S(d, n, m)  NEON(0x0e608000, d, n, m)
#define SMLAL2_4S(d, n, m) NEON(0x4e608000, d, n, m)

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

// The weight multiplies first: that product fits 16 bits where the square would not.
#define FORWARD(sums, weights, low, high) \
	SMAX_8H(sums, sums, 8)         \
	SMIN_8H(sums, sums, 9)         \
	MUL_8H(weights, weights, sums) \
	SMLAL_4S(low, weights, sums)   \
	SMLAL2_4S(high, weights, sums)

// func forward(mover, other, weights row, width int) int32
TEXT ·forward(SB), NOSPLIT, $0-36
	MOVD mover+0(FP), R0
	MOVD other+8(FP), R1
	MOVD weights+16(FP), R2
	MOVD width+24(FP), R5
	ADD  R5<<1, R2, R3

	VEOR V8.B16, V8.B16, V8.B16
	MOVD $const_InputScale, R4
	VDUP R4, V9.H8
	VMOV V8.B16, V16.B16
	VMOV V8.B16, V17.B16
	VMOV V8.B16, V18.B16
	VMOV V8.B16, V19.B16

loop:
	VLD1.P 32(R0), [V0.H8, V1.H8]
	VLD1.P 32(R1), [V2.H8, V3.H8]
	VLD1.P 32(R2), [V4.H8, V5.H8]
	VLD1.P 32(R3), [V6.H8, V7.H8]
	FORWARD(0, 4, 16, 17)
	FORWARD(1, 5, 18, 19)
	FORWARD(2, 6, 16, 17)
	FORWARD(3, 7, 18, 19)
	SUBS   $16, R5
	BNE    loop

	VADD  V17.S4, V16.S4, V16.S4
	VADD  V19.S4, V18.S4, V18.S4
	VADD  V18.S4, V16.S4, V16.S4
	VADDV V16.S4, V16
	VMOV  V16.S[0], R0
	MOVW  R0, ret+32(FP)
	RET
