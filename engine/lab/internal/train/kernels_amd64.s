#include "textflag.h"

#define ONE 0x3f800000

// BOUNDS puts 0 in Y8 and 1 in Y9, and CLIP the next values, held between them, in Y1.
#define BOUNDS \
	VXORPS       Y8, Y8, Y8 \
	MOVL         $ONE, AX   \
	VMOVD        AX, X9     \
	VBROADCASTSS X9, Y9
#define CLIP \
	VMAXPS (DI)(AX*1), Y8, Y1 \
	VMINPS Y9, Y1, Y1

// func forwardAVX2(accumulator, weights []float32) float32
TEXT ·forwardAVX2(SB), NOSPLIT, $0-52
	MOVQ   accumulator_base+0(FP), DI
	MOVQ   accumulator_len+8(FP), R9
	SHLQ   $2, R9
	MOVQ   weights_base+24(FP), SI
	BOUNDS
	VXORPS Y0, Y0, Y0
	XORQ   AX, AX

loop:
	CLIP
	VMULPS Y1, Y1, Y1
	VMULPS (SI)(AX*1), Y1, Y1
	VADDPS Y1, Y0, Y0
	ADDQ   $32, AX
	CMPQ   AX, R9
	JB     loop

	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+48(FP)
	RET

// func backwardAVX2(accumulator, weights, gradient, inputGradient []float32, slope float32)
TEXT ·backwardAVX2(SB), NOSPLIT, $0-100
	MOVQ         accumulator_base+0(FP), DI
	MOVQ         accumulator_len+8(FP), R9
	SHLQ         $2, R9
	MOVQ         weights_base+24(FP), SI
	MOVQ         gradient_base+48(FP), BX
	MOVQ         inputGradient_base+72(FP), CX
	VBROADCASTSS slope+96(FP), Y10
	BOUNDS
	XORQ         AX, AX

loop:
	CLIP
	VCMPPS      $1, Y9, Y1, Y3 // the values below 1
	VMULPS      Y10, Y1, Y2
	VFMADD213PS (BX)(AX*1), Y2, Y1
	VMOVUPS     Y1, (BX)(AX*1)
	VADDPS      Y2, Y2, Y2
	VMULPS      (SI)(AX*1), Y2, Y2
	VANDPS      Y3, Y2, Y2
	VADDPS      (CX)(AX*1), Y2, Y2
	VMOVUPS     Y2, (CX)(AX*1)
	ADDQ        $32, AX
	CMPQ        AX, R9
	JB          loop
	VZEROUPPER
	RET
