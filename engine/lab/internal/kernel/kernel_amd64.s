#include "go_asm.h"
#include "textflag.h"

// A tile is the part of a row that eight registers hold.
#define TILE_BYTES 256
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define LOAD(at, Y)     VMOVUPS at(DI), Y
#define STORE(at, Y)    VMOVUPS Y, at(DI)
#define ADD_FROM(at, Y) VFMADD231PS at(DX), Y9, Y
#define ADD_TO(at, Y)   VMOVUPS at(DX), Y8; VFMADD231PS Y, Y9, Y8; VMOVUPS Y8, at(DX)

// FIND_ROW points DX at this tile of the AX-th listed row, and puts its factor in Y9.
#define FIND_ROW \
	MOVWQZX      (BX)(AX*2), DX \
	IMULQ        R9, DX         \
	ADDQ         SI, DX         \
	VBROADCASTSS (R10)(AX*4), Y9

// func gatherAVX2(dst, table []float32, rows []uint16, factors []float32)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-96
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), R9
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), BX
	MOVQ rows_len+56(FP), CX
	MOVQ factors_base+72(FP), R10
	SHLQ $2, R9
	LEAQ (DI)(R9*1), R8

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

// func scatterAVX2(src, table []float32, rows []uint16, factors []float32)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-96
	MOVQ src_base+0(FP), DI
	MOVQ src_len+8(FP), R9
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), BX
	MOVQ rows_len+56(FP), CX
	MOVQ factors_base+72(FP), R10
	SHLQ $2, R9
	LEAQ (DI)(R9*1), R8

tile:
	EACH(LOAD)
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

// func multiplyAVX2(dst, matrix, vector []float32)
TEXT ·multiplyAVX2(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ matrix_base+24(FP), DX

row:
	MOVQ vector_base+48(FP), SI
	MOVQ vector_len+56(FP), AX
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1

part:
	VMOVUPS     (SI), Y2
	VMOVUPS     32(SI), Y3
	VFMADD231PS (DX), Y2, Y0
	VFMADD231PS 32(DX), Y3, Y1
	ADDQ        $64, SI
	ADDQ        $64, DX
	SUBQ        $16, AX
	JNZ         part

	VADDPS       Y1, Y0, Y0
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VMOVSS       X0, (DI)
	ADDQ         $4, DI
	DECQ         CX
	JNZ          row
	VZEROUPPER
	RET

// func adamWAVX2(weights, means, variances, gradient []float32, s *Step)
TEXT ·adamWAVX2(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), R9
	MOVQ         means_base+24(FP), SI
	MOVQ         variances_base+48(FP), BX
	MOVQ         gradient_base+72(FP), CX
	MOVQ         s+96(FP), DX
	VBROADCASTSS Step_rate(DX), Y7
	VBROADCASTSS Step_kept(DX), Y8
	VBROADCASTSS Step_meanRate(DX), Y9
	VBROADCASTSS Step_varianceRate(DX), Y10
	VBROADCASTSS Step_epsilon(DX), Y11
	VBROADCASTSS Step_negligible(DX), Y12
	VBROADCASTSS Step_lowest(DX), Y13
	VBROADCASTSS Step_highest(DX), Y14
	XORQ         AX, AX

loop:
	VADDPS       (CX)(AX*4), Y12, Y0 // the gradient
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
