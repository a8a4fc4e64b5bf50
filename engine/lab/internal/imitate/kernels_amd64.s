#include "textflag.h"

#define ROW_BYTES 512
#define HIDDEN    32
#define CEILING   0x3fff0000

// Eight registers hold a row, and eight more its slopes.
#define EACH(OP) \
	OP(0, Z0, Z16); OP(64, Z1, Z17); OP(128, Z2, Z18); OP(192, Z3, Z19); \
	OP(256, Z4, Z20); OP(320, Z5, Z21); OP(384, Z6, Z22); OP(448, Z7, Z23)

// CLIPPED loads the accumulator at SI, held between the bounds that it puts in Z10 and Z11.
#define CLIP(at, Z, S) VMAXPS at(SI), Z10, Z; VMINPS Z11, Z, Z; VPXORD S, S, S
#define CLIPPED \
	VPXORD       Z10, Z10, Z10 \
	MOVL         $CEILING, AX  \
	VPBROADCASTD AX, Z11       \
	EACH(CLIP)

#define FORWARD(at, Z, S) VFMADD231PS at(DX), Z, Z8

// func forwardAVX512(totals *hiddenValues, accumulator *row, weights *layer)
TEXT ·forwardAVX512(SB), NOSPLIT, $0-24
	MOVQ totals+0(FP), DI
	MOVQ accumulator+8(FP), SI
	MOVQ weights+16(FP), DX
	CLIPPED
	XORQ CX, CX

row:
	VPXORD        Z8, Z8, Z8
	EACH(FORWARD)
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
	CMPQ          CX, $HIDDEN
	JB            row
	VZEROUPPER
	RET

#define BACKWARD(at, Z, S) \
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

// func backwardAVX512(slopes, accumulator *row, weights, gradient *layer, totals *hiddenValues)
TEXT ·backwardAVX512(SB), NOSPLIT, $0-40
	MOVQ slopes+0(FP), DI
	MOVQ accumulator+8(FP), SI
	MOVQ weights+16(FP), DX
	MOVQ gradient+24(FP), BX
	MOVQ totals+32(FP), R8
	CLIPPED
	XORQ CX, CX

row:
	VBROADCASTSS (R8)(CX*4), Z8
	EACH(BACKWARD)
	ADDQ         $ROW_BYTES, DX
	ADDQ         $ROW_BYTES, BX
	INCQ         CX
	CMPQ         CX, $HIDDEN
	JB           row

	EACH(PASS_ON)
	VZEROUPPER
	RET
