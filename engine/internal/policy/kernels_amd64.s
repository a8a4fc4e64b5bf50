#include "go_asm.h"
#include "textflag.h"

// Eight registers hold all the sums. at is the first sum of each.
#define EACH(OP) \
	OP(0, Y0); OP(16, Y1); OP(32, Y2); OP(48, Y3); OP(64, Y4); OP(80, Y5); OP(96, Y6); OP(112, Y7)

#define LOAD(at, Y)  VMOVDQU (2*at)(SI), Y
#define STORE(at, Y) VMOVDQU Y, (2*at)(DI)
#define ADD(at, Y)   VPMOVSXBW at(DX), Y8; VPADDW Y8, Y, Y

// func accumulateVector(dst, base *accumulator, net Network, rows []uint16)
TEXT ·accumulateVector(SB), NOSPLIT, $0-64
	MOVQ dst+0(FP), DI
	MOVQ base+8(FP), SI
	MOVQ net_base+16(FP), AX
	MOVQ rows_base+40(FP), BX
	MOVQ rows_len+48(FP), CX
	EACH(LOAD)

row:
	MOVWQZX (BX), DX
	IMULQ   $const_Width, DX
	ADDQ    AX, DX
	EACH(ADD)
	ADDQ    $2, BX
	DECQ    CX
	JNZ     row

	EACH(STORE)
	VZEROUPPER
	RET

#define CLIP(at, Y)  VPMAXSW (2*at)(SI), Y8, Y; VPMINSW Y9, Y, Y
#define WEIGH(at, Y) VPMOVSXBW at(DX), Y8; VPMADDWD Y, Y8, Y8; VPADDD Y8, Y9, Y9

// func forwardVector(totals *[Hidden]int32, in *accumulator, layer *[Hidden]Row)
TEXT ·forwardVector(SB), NOSPLIT, $0-24
	MOVQ         totals+0(FP), DI
	MOVQ         in+8(FP), SI
	MOVQ         layer+16(FP), DX
	VPXOR        Y8, Y8, Y8
	MOVL         $const_Ceiling, AX
	VMOVD        AX, X9
	VPBROADCASTW X9, Y9
	EACH(CLIP)
	MOVQ         $const_Hidden, CX

row:
	VPXOR        Y9, Y9, Y9
	EACH(WEIGH)
	VEXTRACTI128 $1, Y9, X8
	VPADDD       X8, X9, X9
	VPSHUFD      $0x4e, X9, X8
	VPADDD       X8, X9, X9
	VPSHUFD      $0xb1, X9, X8
	VPADDD       X8, X9, X9
	VMOVD        X9, (DI)
	ADDQ         $4, DI
	ADDQ         $const_Width, DX
	DECQ         CX
	JNZ          row
	VZEROUPPER
	RET
