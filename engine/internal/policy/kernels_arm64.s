#include "go_asm.h"
#include "textflag.h"

// Go's assembler lacks these NEON instructions, so they are spelt as words.
// The operands are register numbers, destination first.
#define NEON(opcode, d, n, m) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SADDW_8H(d, n, m)  NEON(0x0e201000, d, n, m)
#define SADDW2_8H(d, n, m) NEON(0x4e201000, d, n, m)
#define SXTL_8H(d, n)      NEON(0x0f08a400, d, n, 0)
#define SXTL2_8H(d, n)     NEON(0x4f08a400, d, n, 0)
#define SMAX_8H(d, n, m)   NEON(0x4e606400, d, n, m)
#define SMIN_8H(d, n, m)   NEON(0x4e606c00, d, n, m)
#define SMLAL_4S(d, n, m)  NEON(0x0e608000, d, n, m)
#define SMLAL2_4S(d, n, m) NEON(0x4e608000, d, n, m)

// V0 to V15 hold all the sums, and V16 to V23 a row. EACH pairs each of the
// row's registers with the two of sums that it spans.
#define EACH(OP) \
	OP(16, 0, 1); OP(17, 2, 3); OP(18, 4, 5); OP(19, 6, 7); OP(20, 8, 9); OP(21, 10, 11); OP(22, 12, 13); OP(23, 14, 15)

#define LOAD_SUMS(R) \
	VLD1.P 64(R), [V0.H8, V1.H8, V2.H8, V3.H8]     \
	VLD1.P 64(R), [V4.H8, V5.H8, V6.H8, V7.H8]     \
	VLD1.P 64(R), [V8.H8, V9.H8, V10.H8, V11.H8]   \
	VLD1.P 64(R), [V12.H8, V13.H8, V14.H8, V15.H8]

#define LOAD_ROW(R) \
	VLD1.P 64(R), [V16.B16, V17.B16, V18.B16, V19.B16] \
	VLD1.P 64(R), [V20.B16, V21.B16, V22.B16, V23.B16]

#define ADD_ROW(row, low, high) SADDW_8H(low, low, row); SADDW2_8H(high, high, row)

// func accumulateVector(dst, base *accumulator, net Network, rows []uint16)
TEXT ·accumulateVector(SB), NOSPLIT, $0-64
	MOVD dst+0(FP), R0
	MOVD base+8(FP), R1
	MOVD net_base+16(FP), R2
	MOVD rows_base+40(FP), R3
	MOVD rows_len+48(FP), R4
	MOVD $const_Width, R6
	LOAD_SUMS(R1)

row:
	MOVHU.P 2(R3), R5
	MUL     R6, R5
	ADD     R2, R5
	LOAD_ROW(R5)
	EACH(ADD_ROW)
	SUBS    $1, R4
	BNE     row

	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1.P [V12.H8, V13.H8, V14.H8, V15.H8], 64(R0)
	RET

#define CLIP(row, low, high) SMAX_8H(low, low, 24); SMIN_8H(low, low, 25); SMAX_8H(high, high, 24); SMIN_8H(high, high, 25)

#define WEIGH(row, low, high) \
	SXTL_8H(24, row)        \
	SXTL2_8H(25, row)       \
	SMLAL_4S(26, 24, low)   \
	SMLAL2_4S(27, 24, low)  \
	SMLAL_4S(28, 25, high)  \
	SMLAL2_4S(29, 25, high)

// func forwardVector(totals *[Hidden]int32, in *accumulator, layer *[Hidden]Row)
TEXT ·forwardVector(SB), NOSPLIT, $0-24
	MOVD totals+0(FP), R0
	MOVD in+8(FP), R1
	MOVD layer+16(FP), R2
	LOAD_SUMS(R1)
	VEOR V24.B16, V24.B16, V24.B16
	MOVD $const_Ceiling, R3
	VDUP R3, V25.H8
	EACH(CLIP)
	MOVD $const_Hidden, R3

row:
	LOAD_ROW(R2)
	VEOR   V26.B16, V26.B16, V26.B16
	VEOR   V27.B16, V27.B16, V27.B16
	VEOR   V28.B16, V28.B16, V28.B16
	VEOR   V29.B16, V29.B16, V29.B16
	EACH(WEIGH)
	VADD   V27.S4, V26.S4, V26.S4
	VADD   V29.S4, V28.S4, V28.S4
	VADD   V28.S4, V26.S4, V26.S4
	VADDV  V26.S4, V26
	VMOV   V26.S[0], R4
	MOVW.P R4, 4(R0)
	SUBS   $1, R3
	BNE    row
	RET
