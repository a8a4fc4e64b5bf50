#include "go_asm.h"
#include "textflag.h"

#define ONE 0x3f800000

// A tile is the part of a row that eight registers hold.
#define TILE_BYTES 256
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define LOAD(at, Y)     VMOVUPS at(DI), Y
#define STORE(at, Y)    VMOVUPS Y, at(DI)
#define ADD_FROM(at, Y) VFMADD231PS at(DX), Y9, Y
#define SIGN(at, Y)     VMULPS at(DI), Y9, Y
#define ADD_TO(at, Y)   VADDPS at(DX), Y, Y8; VMOVUPS Y8, at(DX)

// FIND_ROW points DX at this tile of the AX-th listed row.
#define FIND_ROW \
	MOVLQSX (BX)(AX*4), DX \
	IMULQ   R9, DX         \
	ADDQ    SI, DX

// func gatherAVX2(sums, numbers []float32, rows []int32, sign float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-76
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), R9
	MOVQ numbers_base+24(FP), SI
	MOVQ rows_base+48(FP), BX
	MOVQ rows_len+56(FP), CX
	SHLQ $2, R9
	LEAQ (DI)(R9*1), R8

	VBROADCASTSS sign+72(FP), Y9

tile:
	EACH(LOAD)
	XORQ AX, AX

row:
	FIND_ROW
	EACH(ADD_FROM)
	INCQ AX
	CMPQ AX, CX
	JB   row

	EACH(STORE)
	ADDQ $TILE_BYTES, SI
	ADDQ $TILE_BYTES, DI
	CMPQ DI, R8
	JB   tile
	VZEROUPPER
	RET

// func scatterAVX2(slopes, numbers []float32, rows []int32, sign float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-76
	MOVQ slopes_base+0(FP), DI
	MOVQ slopes_len+8(FP), R9
	MOVQ numbers_base+24(FP), SI
	MOVQ rows_base+48(FP), BX
	MOVQ rows_len+56(FP), CX
	SHLQ $2, R9
	LEAQ (DI)(R9*1), R8

	VBROADCASTSS sign+72(FP), Y9

tile:
	EACH(SIGN)
	XORQ AX, AX

row:
	FIND_ROW
	EACH(ADD_TO)
	INCQ AX
	CMPQ AX, CX
	JB   row

	ADDQ $TILE_BYTES, SI
	ADDQ $TILE_BYTES, DI
	CMPQ DI, R8
	JB   tile
	VZEROUPPER
	RET

// BOUNDS puts 0 in Y8 and 1 in Y9, and CLIP the next sums, held between them, in Y1.
#define BOUNDS \
	VXORPS       Y8, Y8, Y8 \
	MOVL         $ONE, AX   \
	VMOVD        AX, X9     \
	VBROADCASTSS X9, Y9
#define CLIP \
	VMAXPS (DI)(AX*1), Y8, Y1 \
	VMINPS Y9, Y1, Y1

// func weighAVX2(sums, weights []float32) float32
TEXT ·weighAVX2(SB), NOSPLIT, $0-52
	MOVQ   sums_base+0(FP), DI
	MOVQ   sums_len+8(FP), R9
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

// func blameAVX2(sums, weights, gradient, owed []float32, slope float32)
TEXT ·blameAVX2(SB), NOSPLIT, $0-100
	MOVQ         sums_base+0(FP), DI
	MOVQ         sums_len+8(FP), R9
	SHLQ         $2, R9
	MOVQ         weights_base+24(FP), SI
	MOVQ         gradient_base+48(FP), BX
	MOVQ         owed_base+72(FP), CX
	VBROADCASTSS slope+96(FP), Y10
	BOUNDS
	XORQ         AX, AX

loop:
	CLIP
	VCMPPS      $1, Y9, Y1, Y3 // the sums below 1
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

// func descendAVX2(weights, means, variances, slopes []float32, s *stride)
TEXT ·descendAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), R9
	MOVQ         means_base+24(FP), SI
	MOVQ         variances_base+48(FP), BX
	MOVQ         slopes_base+72(FP), CX
	MOVQ         s+96(FP), DX
	VBROADCASTSS stride_pace(DX), Y7
	VBROADCASTSS stride_kept(DX), Y8
	VBROADCASTSS stride_meanRate(DX), Y9
	VBROADCASTSS stride_varianceRate(DX), Y10
	VBROADCASTSS stride_epsilon(DX), Y11
	VBROADCASTSS stride_negligible(DX), Y12
	VBROADCASTSS stride_lowest(DX), Y13
	VBROADCASTSS stride_highest(DX), Y14
	XORQ         AX, AX

loop:
	VADDPS       (CX)(AX*4), Y12, Y0 // the slope
	VMOVUPS      (SI)(AX*4), Y1      // its mean
	VSUBPS       Y1, Y0, Y3
	VFMADD231PS  Y9, Y3, Y1
	VMOVUPS      Y1, (SI)(AX*4)
	VMOVUPS      (BX)(AX*4), Y2      // its variance
	VFMSUB213PS  Y2, Y0, Y0
	VFMADD231PS  Y10, Y0, Y2
	VMOVUPS      Y2, (BX)(AX*4)
	VSQRTPS      Y2, Y2
	VADDPS       Y11, Y2, Y2
	VDIVPS       Y2, Y1, Y1
	VMULPS       (DI)(AX*4), Y8, Y0  // the weight
	VFNMADD231PS Y7, Y1, Y0
	VMAXPS       Y13, Y0, Y0
	VMINPS       Y14, Y0, Y0
	VMOVUPS      Y0, (DI)(AX*4)
	ADDQ         $8, AX
	CMPQ         AX, R9
	JB           loop
	VZEROUPPER
	RET
