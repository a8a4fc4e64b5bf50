#include "go_asm.h"
#include "textflag.h"

#define ONE 0x3f800000

// A tile is the part of a row that eight registers hold.
#define TILE_BYTES 256
#define EACH(OP) \
	OP(0, Y0); OP(32, Y1); OP(64, Y2); OP(96, Y3); OP(128, Y4); OP(160, Y5); OP(192, Y6); OP(224, Y7)

#define CLEAR(at, Y)    VXORPS Y, Y, Y
#define LOAD(at, Y)     VMOVUPS at(DI), Y
#define STORE(at, Y)    VMOVUPS Y, at(DI)
#define ADD_FROM(at, Y) VADDPS at(DX), Y, Y
#define ADD_TO(at, Y)   VADDPS at(DX), Y, Y8; VMOVUPS Y8, at(DX)

// FIND_ROW points DX at this tile of the AX-th listed row.
#define FIND_ROW \
	MOVWQZX (BX)(AX*2), DX      \
	IMULQ   $const_rowBytes, DX \
	ADDQ    SI, DX

// func gatherAVX2(sums *row, m *model, rows []uint16)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-40
	MOVQ sums+0(FP), DI
	MOVQ m+8(FP), SI
	MOVQ rows_base+16(FP), BX
	MOVQ rows_len+24(FP), CX
	LEAQ const_rowBytes(DI), R8

tile:
	EACH(CLEAR)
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

// func scatterAVX2(slopes *row, m *model, rows []uint16)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-40
	MOVQ slopes+0(FP), DI
	MOVQ m+8(FP), SI
	MOVQ rows_base+16(FP), BX
	MOVQ rows_len+24(FP), CX
	LEAQ const_rowBytes(DI), R8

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

// BOUNDS puts 0 in Y8 and 1 in Y9, and CLIP the next sums, held between them, in Y1.
#define BOUNDS \
	VXORPS       Y8, Y8, Y8 \
	MOVL         $ONE, AX   \
	VMOVD        AX, X9     \
	VBROADCASTSS X9, Y9
#define CLIP \
	VMAXPS (DI)(AX*1), Y8, Y1 \
	VMINPS Y9, Y1, Y1

// func weighAVX2(sums, weights *row) float32
TEXT ·weighAVX2(SB), NOSPLIT, $0-20
	MOVQ   sums+0(FP), DI
	MOVQ   weights+8(FP), SI
	BOUNDS
	VXORPS Y0, Y0, Y0
	XORQ   AX, AX

loop:
	CLIP
	VMULPS Y1, Y1, Y1
	VMULPS (SI)(AX*1), Y1, Y1
	VADDPS Y1, Y0, Y0
	ADDQ   $32, AX
	CMPQ   AX, $const_rowBytes
	JB     loop

	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VHADDPS      X0, X0, X0
	VHADDPS      X0, X0, X0
	VZEROUPPER
	MOVSS        X0, ret+16(FP)
	RET

// func blameAVX2(sums, weights, gradient *row, slope float32)
TEXT ·blameAVX2(SB), NOSPLIT, $0-28
	MOVQ         sums+0(FP), DI
	MOVQ         weights+8(FP), SI
	MOVQ         gradient+16(FP), BX
	VBROADCASTSS slope+24(FP), Y10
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
	VMOVUPS     Y2, (DI)(AX*1)
	ADDQ        $32, AX
	CMPQ        AX, $const_rowBytes
	JB          loop
	VZEROUPPER
	RET
