#include "go_asm.h"
#include "textflag.h"

#define ROW_BYTES 512
#define NARROW    32
#define CEILING   0x3fff0000

// Eight registers hold a row, and eight more its slopes.
#define EACH(OP) \
	OP(0, Z0, Z16); OP(64, Z1, Z17); OP(128, Z2, Z18); OP(192, Z3, Z19); \
	OP(256, Z4, Z20); OP(320, Z5, Z21); OP(384, Z6, Z22); OP(448, Z7, Z23)

#define LOAD(at, Z, S)     VMOVUPS at(SI), Z
#define STORE(at, Z, S)    VMOVUPS Z, at(DI)
#define ADD_FROM(at, Z, S) VADDPS at(DX), Z, Z
#define ADD_TO(at, Z, S)   VADDPS at(DX), Z, S; VMOVUPS S, at(DX)

// EACH_LISTED does OP with DX at each of the CX rows of table AX that BX lists.
#define EACH_LISTED(OP) \
listed:                    \
	MOVWQZX (BX), DX       \
	IMULQ   $ROW_BYTES, DX \
	ADDQ    AX, DX         \
	EACH(OP)               \
	ADDQ    $2, BX         \
	DECQ    CX             \
	JNZ     listed

// func gatherAVX512(dst, base *row, table []row, rows []uint16)
TEXT ·gatherAVX512(SB), NOSPLIT, $0-64
	MOVQ dst+0(FP), DI
	MOVQ base+8(FP), SI
	MOVQ table_base+16(FP), AX
	MOVQ rows_base+40(FP), BX
	MOVQ rows_len+48(FP), CX
	EACH(LOAD)
	EACH_LISTED(ADD_FROM)
	EACH(STORE)
	VZEROUPPER
	RET

// func scatterAVX512(slopes *row, table []row, rows []uint16)
TEXT ·scatterAVX512(SB), NOSPLIT, $0-56
	MOVQ slopes+0(FP), SI
	MOVQ table_base+8(FP), AX
	MOVQ rows_base+32(FP), BX
	MOVQ rows_len+40(FP), CX
	EACH(LOAD)
	EACH_LISTED(ADD_TO)
	VZEROUPPER
	RET

// CLIPPED loads the sums at SI, held between the bounds that it puts in Z10 and Z11.
#define CLIP(at, Z, S) VMAXPS at(SI), Z10, Z; VMINPS Z11, Z, Z; VPXORD S, S, S
#define CLIPPED \
	VPXORD       Z10, Z10, Z10 \
	MOVL         $CEILING, AX  \
	VPBROADCASTD AX, Z11       \
	EACH(CLIP)

#define WEIGH(at, Z, S) VFMADD231PS at(DX), Z, Z8

// func mixAVX512(totals *narrow, sums *row, weights *layer)
TEXT ·mixAVX512(SB), NOSPLIT, $0-24
	MOVQ totals+0(FP), DI
	MOVQ sums+8(FP), SI
	MOVQ weights+16(FP), DX
	CLIPPED
	XORQ CX, CX

row:
	VPXORD        Z8, Z8, Z8
	EACH(WEIGH)
	VEXTRACTF64X4 $1, Z8, Y9
	VADDPS        Y9, Y8, Y8
	VEXTRACTF128  $1, Y8, X9
	VADDPS        X9, X8, X8
	VMOVHLPS      X8, X8, X9
	VADDPS        X9, X8, X8
	VMOVSHDUP     X8, X9
	VADDSS        X9, X8, X8
	VMOVSS        X8, (DI)(CX*4)
	ADDQ          $ROW_BYTES, DX
	INCQ          CX
	CMPQ          CX, $NARROW
	JB            row
	VZEROUPPER
	RET

#define BLAME(at, Z, S) \
	VFMADD231PS at(DX), Z8, S \
	VMOVUPS     at(BX), Z9    \
	VFMADD231PS Z, Z8, Z9     \
	VMOVUPS     Z9, at(BX)

// A sum that was clipped gets no slope.
#define PASS_ON(at, Z, S) \
	VCMPPS  $1, Z, Z10, K1     \
	VCMPPS  $1, Z11, Z, K1, K1 \
	VMOVUPS at(DI), Z9         \
	VADDPS  S, Z9, K1, Z9      \
	VMOVUPS Z9, at(DI)

// func blameAVX512(slopes, sums *row, weights, gradient *layer, totals *narrow)
TEXT ·blameAVX512(SB), NOSPLIT, $0-40
	MOVQ slopes+0(FP), DI
	MOVQ sums+8(FP), SI
	MOVQ weights+16(FP), DX
	MOVQ gradient+24(FP), BX
	MOVQ totals+32(FP), R8
	CLIPPED
	XORQ CX, CX

row:
	VBROADCASTSS (R8)(CX*4), Z8
	EACH(BLAME)
	ADDQ         $ROW_BYTES, DX
	ADDQ         $ROW_BYTES, BX
	INCQ         CX
	CMPQ         CX, $NARROW
	JB           row

	EACH(PASS_ON)
	VZEROUPPER
	RET

// func adamAVX512(weights, means, variances, gradient *row, pace *pace)
TEXT ·adamAVX512(SB), NOSPLIT, $0-40
	MOVQ         weights+0(FP), DI
	MOVQ         means+8(FP), SI
	MOVQ         variances+16(FP), DX
	MOVQ         gradient+24(FP), BX
	MOVQ         pace+32(FP), AX
	VBROADCASTSS pace_meanGain(AX), Z8
	VBROADCASTSS pace_varianceGain(AX), Z9
	VBROADCASTSS pace_rate(AX), Z10
	VBROADCASTSS pace_keep(AX), Z11
	VBROADCASTSS pace_epsilon(AX), Z12
	VBROADCASTSS pace_negligible(AX), Z13
	VBROADCASTSS pace_limit(AX), Z14
	VPXORD       Z7, Z7, Z7
	VSUBPS       Z14, Z7, Z6
	XORQ         CX, CX

part:
	VADDPS       (BX)(CX*1), Z13, Z0
	VMOVUPS      Z7, (BX)(CX*1)
	VMOVUPS      (SI)(CX*1), Z1
	VSUBPS       Z1, Z0, Z3
	VFMADD231PS  Z3, Z8, Z1
	VMOVUPS      Z1, (SI)(CX*1)
	VMOVUPS      (DX)(CX*1), Z2
	VFMSUB213PS  Z2, Z0, Z0
	VFMADD231PS  Z0, Z9, Z2
	VMOVUPS      Z2, (DX)(CX*1)
	VSQRTPS      Z2, Z2
	VADDPS       Z12, Z2, Z2
	VDIVPS       Z2, Z1, Z1
	VMULPS       (DI)(CX*1), Z11, Z0
	VFNMADD231PS Z1, Z10, Z0
	VMAXPS       Z6, Z0, Z0
	VMINPS       Z14, Z0, Z0
	VMOVUPS      Z0, (DI)(CX*1)
	ADDQ         $64, CX
	CMPQ         CX, $ROW_BYTES
	JB           part
	VZEROUPPER
	RET
