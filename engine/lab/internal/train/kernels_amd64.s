#include "textflag.h"

#define BROADCAST(bits, X, Y) MOVL $bits, AX; VMOVD AX, X; VPBROADCASTD X, Y
#define ONE 0x3f800000

// func findActiveAVX2(active []uint16, accumulator []float32, threshold float32) int
TEXT ·findActiveAVX2(SB), NOSPLIT, $0-64
	MOVQ         active_base+0(FP), DI
	MOVQ         accumulator_base+24(FP), SI
	MOVQ         accumulator_len+32(FP), CX
	VBROADCASTSS threshold+48(FP), Y8
	LEAQ         ·setBits(SB), BX
	BROADCAST(0x00080008, X9, Y9)
	VPXOR        X1, X1, X1 // the place of the next eight
	XORQ         DX, DX

loop:
	VCMPPS    $1, (SI), Y8, Y0
	VMOVMSKPS Y0, AX
	SHLL      $4, AX
	VPADDW    (BX)(AX*1), X1, X0
	VMOVDQU   X0, (DI)(DX*2)
	POPCNTL   AX, AX
	ADDQ      AX, DX
	VPADDW    X9, X1, X1
	ADDQ      $32, SI
	SUBQ      $8, CX
	JNZ       loop
	VZEROUPPER
	MOVQ      DX, ret+56(FP)
	RET

// NEXT takes an active value off the list. It leaves its place in DX, that of
// its weights in AX, the value clipped in Y4 and the square of that in Y5.
#define NEXT \
	SUBQ         $1, CX         \
	JB           done           \
	MOVWQZX      (BX)(CX*2), DX \
	VBROADCASTSS (DI)(DX*4), Y4 \
	VMINPS       Y9, Y4, Y4     \
	VMULPS       Y4, Y4, Y5     \
	MOVQ         DX, AX         \
	SHLQ         $6, AX

#define FORWARD(low, high) \
	NEXT                            \
	VFMADD231PS (SI)(AX*1), Y5, low \
	VFMADD231PS 32(SI)(AX*1), Y5, high

// func forwardAVX2(sums *hidden, active []uint16, accumulator, weights []float32)
TEXT ·forwardAVX2(SB), NOSPLIT, $0-80
	MOVQ    sums+0(FP), R8
	MOVQ    active_base+8(FP), BX
	MOVQ    active_len+16(FP), CX
	MOVQ    accumulator_base+32(FP), DI
	MOVQ    weights_base+56(FP), SI
	BROADCAST(ONE, X9, Y9)
	VMOVUPS (R8), Y0
	VMOVUPS 32(R8), Y1
	VXORPS  Y2, Y2, Y2
	VXORPS  Y3, Y3, Y3

loop:
	FORWARD(Y0, Y1)
	FORWARD(Y2, Y3)
	JMP loop

done:
	VADDPS  Y2, Y0, Y0
	VADDPS  Y3, Y1, Y1
	VMOVUPS Y0, (R8)
	VMOVUPS Y1, 32(R8)
	VZEROUPPER
	RET

// func backwardAVX2(slopes *hidden, active []uint16, accumulator, weights, gradient, inputGradient []float32)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-128
	MOVQ    slopes+0(FP), R8
	MOVQ    active_base+8(FP), BX
	MOVQ    active_len+16(FP), CX
	MOVQ    accumulator_base+32(FP), DI
	MOVQ    weights_base+56(FP), SI
	MOVQ    gradient_base+80(FP), R9
	MOVQ    inputGradient_base+104(FP), R10
	BROADCAST(ONE, X9, Y9)
	VMOVUPS (R8), Y0
	VMOVUPS 32(R8), Y1
	VADDPS  Y0, Y0, Y2 // twice the slopes, for the square's derivative
	VADDPS  Y1, Y1, Y3

loop:
	NEXT
	VMOVUPS     (R9)(AX*1), Y6
	VFMADD231PS Y0, Y5, Y6
	VMOVUPS     Y6, (R9)(AX*1)
	VFMADD213PS 32(R9)(AX*1), Y1, Y5
	VMOVUPS     Y5, 32(R9)(AX*1)

	VMULPS       (SI)(AX*1), Y2, Y6
	VFMADD231PS  32(SI)(AX*1), Y3, Y6
	VEXTRACTF128 $1, Y6, X7
	VADDPS       X7, X6, X6
	VMOVHLPS     X6, X6, X7
	VADDPS       X7, X6, X6
	VMOVSHDUP    X6, X7
	VADDSS       X7, X6, X6
	VCMPPS       $1, X9, X4, X7 // whether the value is below 1
	VANDPS       X7, X4, X4
	VFMADD213SS  (R10)(DX*4), X4, X6
	VMOVSS       X6, (R10)(DX*4)
	JMP          loop

done:
	VZEROUPPER
	RET
