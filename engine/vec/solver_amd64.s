//go:build !purego

#include "textflag.h"

// ROWS points R8 to R11 at the four rows at SI.
#define ROWS MOVQ (SI), R8; MOVQ 24(SI), R9; MOVQ 48(SI), R10; MOVQ 72(SI), R11

// ALONG runs BODY on the columns at AX, from 0 up to CX: eight at a time where the processor can, and then four.
// BODY gets four sums, three spare registers and the four weights, which are read from DX if WEIGH does so.
#define ALONG(WEIGH, BODY) \
	VXORPD Y0, Y0, Y0; VXORPD Y1, Y1, Y1;                  \
	VXORPD Y2, Y2, Y2; VXORPD Y3, Y3, Y3;                  \
	XORQ AX, AX;                                           \
	CMPQ CX, $32;                                          \
	JLT  narrow;                                           \
	CMPB ·eightWide(SB), $0;                               \
	JEQ  narrow;                                           \
	WEIGH(Z8, Z9, Z10, Z11);                               \
	SUBQ $8, CX;                                           \
eight:                                                         \
	BODY(Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z8, Z9, Z10, Z11);    \
	ADDQ $8, AX;                                           \
	CMPQ AX, CX;                                           \
	JLE  eight;                                            \
	ADDQ $8, CX;                                           \
	FOLD(Z0, Y0); FOLD(Z1, Y1); FOLD(Z2, Y2); FOLD(Z3, Y3); \
	JMP  test;                                             \
narrow:                                                        \
	WEIGH(Y8, Y9, Y10, Y11);                               \
four:                                                          \
	BODY(Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y8, Y9, Y10, Y11);    \
	ADDQ $4, AX;                                           \
test:                                                          \
	CMPQ AX, CX;                                           \
	JLT  four

#define FOLD(Z, Y) VEXTRACTF64X4 $1, Z, Y4; VADDPD Y4, Y, Y

#define WEIGHTS(P, Q, R, S) VBROADCASTSD (DX), P; VBROADCASTSD 8(DX), Q; VBROADCASTSD 16(DX), R; VBROADCASTSD 24(DX), S
#define UNWEIGHTED(P, Q, R, S)

// DOTS is the whole of a function of four rows, v and their dots, which BODY sums.
#define DOTS(WEIGH, BODY) \
	MOVQ rows+0(FP), SI;                    \
	ROWS;                                   \
	MOVQ v_base+8(FP), SI;                  \
	MOVQ v_len+16(FP), CX;                  \
	ALONG(WEIGH, BODY);                     \
	MOVQ dots+32(FP), DI;                   \
	VHADDPD Y1, Y0, Y0; VHADDPD Y3, Y2, Y2; \
	VPERM2F128 $0x21, Y2, Y0, Y1;           \
	VBLENDPD $0x0c, Y2, Y0, Y0;             \
	VADDPD Y1, Y0, Y0;                      \
	VMOVUPD Y0, (DI);                       \
	VZEROUPPER

// DOT adds to the sums the rows' products with v, which is at SI.
#define DOT(A, B, C, D, V, SUM, ROW, P, Q, R, S) \
	VMOVUPD (SI)(AX*8), V;                                       \
	VFMADD231PD (R8)(AX*8), V, A;  VFMADD231PD (R9)(AX*8), V, B; \
	VFMADD231PD (R10)(AX*8), V, C; VFMADD231PD (R11)(AX*8), V, D

// TAKE subtracts four weighted rows from dst, which is at DI.
#define TAKE(W, X, Y, Z, SUM, P, Q, R, S) \
	VMOVUPD (DI)(AX*8), SUM;                                        \
	VFNMADD231PD (W)(AX*8), P, SUM; VFNMADD231PD (X)(AX*8), Q, SUM; \
	VFNMADD231PD (Y)(AX*8), R, SUM; VFNMADD231PD (Z)(AX*8), S, SUM; \
	VMOVUPD SUM, (DI)(AX*8)

DATA places<>+0(SB)/8, $0
DATA places<>+8(SB)/8, $1
DATA places<>+16(SB)/8, $2
DATA places<>+24(SB)/8, $3
GLOBL places<>(SB), RODATA|NOPTR, $32

DATA stride<>+0(SB)/8, $4
GLOBL stride<>(SB), RODATA|NOPTR, $8

DATA infinities<>+0(SB)/8, $0xfff0000000000000
DATA infinities<>+8(SB)/8, $0x7ff0000000000000
GLOBL infinities<>(SB), RODATA|NOPTR, $16

#define LESS $0x11
#define GREATER $0x1e
#define EQUAL $0

// WIDEN jumps to test unless the CX elements are worth taking eight at a time. It puts their places in Z4 and the stride in Z13.
#define WIDEN \
	CMPQ CX, $64;                \
	JLT  test;                   \
	CMPB ·eightWide(SB), $0;     \
	JEQ  test;                   \
	VPADDQ Y5, Y4, Y13;          \
	VINSERTI64X4 $1, Y13, Z4, Z4; \
	VPBROADCASTQ X5, Z13;        \
	VPADDQ Z13, Z13, Z13;        \
	LEAQ -8(CX), DX

// NARROW keeps the better of each two of eight leaders, or of a tie the first, in the lower four.
#define NARROW(BETTER, VALUE, AT) \
	VEXTRACTF64X4 $1, VALUE, Y6;     \
	VEXTRACTI64X4 $1, AT, Y7;        \
	VCMPPD BETTER, VALUE, Z6, K1;    \
	VCMPPD EQUAL, VALUE, Z6, K2;     \
	VPCMPGTQ Z7, AT, K2, K2;         \
	KORW K1, K2, K1;                 \
	VMOVAPD Z6, K1, VALUE;           \
	VMOVDQA64 Z7, K1, AT

// func extremeLanes(r, up, down []float64, top, bottom *leaders)
TEXT ·extremeLanes(SB), NOSPLIT, $0-88
	MOVQ r_base+0(FP), SI
	MOVQ r_len+8(FP), CX
	MOVQ up_base+24(FP), R8
	MOVQ down_base+48(FP), R9
	VBROADCASTSD infinities<>+0(SB), Y0
	VBROADCASTSD infinities<>+8(SB), Y2
	VXORPD Y1, Y1, Y1
	VXORPD Y3, Y3, Y3
	VMOVDQU places<>(SB), Y4
	VPBROADCASTQ stride<>(SB), Y5
	XORQ AX, AX
	WIDEN
	VBROADCASTSD X0, Z0
	VBROADCASTSD X2, Z2

eight:
	VMOVUPD (SI)(AX*8), Z6
	VADDPD (R8)(AX*8), Z6, Z7
	VADDPD (R9)(AX*8), Z6, Z8
	VCMPPD GREATER, Z0, Z7, K1
	VCMPPD LESS, Z2, Z8, K2
	VMAXPD Z0, Z7, Z0
	VMINPD Z2, Z8, Z2
	VMOVDQA64 Z4, K1, Z1
	VMOVDQA64 Z4, K2, Z3
	VPADDQ Z13, Z4, Z4
	ADDQ $8, AX
	CMPQ AX, DX
	JLE eight
	NARROW(GREATER, Z0, Z1)
	NARROW(LESS, Z2, Z3)
	JMP test

loop:
	VMOVUPD (SI)(AX*8), Y6
	VADDPD (R8)(AX*8), Y6, Y7
	VADDPD (R9)(AX*8), Y6, Y8
	VCMPPD GREATER, Y0, Y7, Y9
	VCMPPD LESS, Y2, Y8, Y10
	VMAXPD Y0, Y7, Y0
	VMINPD Y2, Y8, Y2
	VBLENDVPD Y9, Y4, Y1, Y1
	VBLENDVPD Y10, Y4, Y3, Y3
	VPADDQ Y5, Y4, Y4
	ADDQ $4, AX

test:
	CMPQ AX, CX
	JLT loop
	MOVQ top+72(FP), DI
	VMOVUPD Y0, (DI)
	VMOVUPD Y1, 32(DI)
	MOVQ bottom+80(FP), DI
	VMOVUPD Y2, (DI)
	VMOVUPD Y3, 32(DI)
	VZEROUPPER
	RET

// GAIN leaves that of the points at AX in G, by way of their curvature C and twice the row R.
#define GAIN(G, C, R, NONE, TOP, SELF, FLOOR) \
	VMOVUPD (SI)(AX*8), G;      \
	VADDPD (R8)(AX*8), G, G;    \
	VSUBPD G, TOP, G;           \
	VMAXPD NONE, G, G;          \
	VMULPD G, G, G;             \
	VMOVUPD (R10)(AX*8), R;     \
	VADDPD R, R, R;             \
	VADDPD (R9)(AX*8), SELF, C; \
	VSUBPD R, C, C;             \
	VMAXPD FLOOR, C, C;         \
	VDIVPD C, G, G

// func partnerLanes(r, down, diag, row []float64, top, self, floor float64, best *leaders)
TEXT ·partnerLanes(SB), NOSPLIT, $0-128
	MOVQ r_base+0(FP), SI
	MOVQ r_len+8(FP), CX
	MOVQ down_base+24(FP), R8
	MOVQ diag_base+48(FP), R9
	MOVQ row_base+72(FP), R10
	VBROADCASTSD top+96(FP), Y10
	VBROADCASTSD self+104(FP), Y11
	VBROADCASTSD floor+112(FP), Y12
	VXORPD Y0, Y0, Y0
	VXORPD Y1, Y1, Y1
	VXORPD Y2, Y2, Y2
	VMOVDQU places<>(SB), Y4
	VPBROADCASTQ stride<>(SB), Y5
	XORQ AX, AX
	WIDEN
	VBROADCASTSD X10, Z10
	VBROADCASTSD X11, Z11
	VBROADCASTSD X12, Z12

eight:
	GAIN(Z6, Z7, Z8, Z2, Z10, Z11, Z12)
	VCMPPD GREATER, Z0, Z6, K1
	VMAXPD Z0, Z6, Z0
	VMOVDQA64 Z4, K1, Z1
	VPADDQ Z13, Z4, Z4
	ADDQ $8, AX
	CMPQ AX, DX
	JLE eight
	NARROW(GREATER, Z0, Z1)
	JMP test

loop:
	GAIN(Y6, Y7, Y8, Y2, Y10, Y11, Y12)
	VCMPPD GREATER, Y0, Y6, Y9
	VMAXPD Y0, Y6, Y0
	VBLENDVPD Y9, Y4, Y1, Y1
	VPADDQ Y5, Y4, Y4
	ADDQ $4, AX

test:
	CMPQ AX, CX
	JLT loop
	MOVQ best+120(FP), DI
	VMOVUPD Y0, (DI)
	VMOVUPD Y1, 32(DI)
	VZEROUPPER
	RET

#define SUBTRACT(A, B, C, D, V, SUM, ROW, P, Q, R, S) TAKE(R8, R9, R10, R11, SUM, P, Q, R, S)

// func subtractRows(dst []float64, rows [][]float64, weights []float64, from int)
// Four rows at a time share each load and store of dst.
TEXT ·subtractRows(SB), NOSPLIT, $0-80
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ rows_base+24(FP), SI
	MOVQ rows_len+32(FP), BX
	MOVQ weights_base+48(FP), DX
	MOVQ from+72(FP), R12
	SHLQ $3, R12

block:
	CMPQ BX, $4
	JLT one
	ROWS
	ADDQ R12, R8
	ADDQ R12, R9
	ADDQ R12, R10
	ADDQ R12, R11
	ALONG(WEIGHTS, SUBTRACT)
	ADDQ $96, SI
	ADDQ $32, DX
	SUBQ $4, BX
	JMP block

one:
	TESTQ BX, BX
	JEQ done
	MOVQ (SI), R8
	ADDQ R12, R8
	VBROADCASTSD (DX), Y0
	ADDQ $24, SI
	ADDQ $8, DX
	DECQ BX
	XORQ AX, AX
	JMP oneTest

oneWide:
	VMOVUPD (DI)(AX*8), Y4
	VFNMADD231PD (R8)(AX*8), Y0, Y4
	VMOVUPD Y4, (DI)(AX*8)
	ADDQ $4, AX

oneTest:
	CMPQ AX, CX
	JLT oneWide
	JMP one

done:
	VZEROUPPER
	RET

// func dotRows(rows *[4][]float64, v []float64, dots *[4]float64)
TEXT ·dotRows(SB), NOSPLIT, $0-40
	DOTS(UNWEIGHTED, DOT)
	RET

#define BOTH(AT, DOT, V, SUM, ROW, WEIGHT) VMOVUPD (AT)(AX*8), ROW; VFMADD231PD ROW, V, DOT; VFMADD231PD ROW, WEIGHT, SUM

#define CROSS(A, B, C, D, V, SUM, ROW, P, Q, R, S) \
	VMOVUPD (SI)(AX*8), V; VMOVUPD (DI)(AX*8), SUM;              \
	BOTH(R8, A, V, SUM, ROW, P);  BOTH(R9, B, V, SUM, ROW, Q);  \
	BOTH(R10, C, V, SUM, ROW, R); BOTH(R11, D, V, SUM, ROW, S); \
	VMOVUPD SUM, (DI)(AX*8)

// func crossRows(rows *[4][]float64, v []float64, dots, weights *[4]float64, dst []float64)
TEXT ·crossRows(SB), NOSPLIT, $0-72
	MOVQ weights+40(FP), DX
	MOVQ dst_base+48(FP), DI
	DOTS(WEIGHTS, CROSS)
	RET

#define RELAY(A, B, C, D, V, SUM, ROW, P, Q, R, S) \
	DOT(A, B, C, D, V, SUM, ROW, P, Q, R, S); \
	TAKE(BX, R12, R13, R15, SUM, P, Q, R, S)

// func relayRows(rows *[4][]float64, v []float64, dots, weights *[4]float64, dst []float64, earlier *[4][]float64)
TEXT ·relayRows(SB), NOSPLIT, $0-80
	MOVQ earlier+72(FP), SI
	MOVQ (SI), BX
	MOVQ 24(SI), R12
	MOVQ 48(SI), R13
	MOVQ 72(SI), R15
	MOVQ weights+40(FP), DX
	MOVQ dst_base+48(FP), DI
	DOTS(WEIGHTS, RELAY)
	RET

// func rotate(dst, src, x []float64, cos, sin float64)
TEXT ·rotate(SB), NOSPLIT, $0-88
	MOVQ dst_base+0(FP), DI
	MOVQ src_base+24(FP), SI
	MOVQ src_len+32(FP), CX
	MOVQ x_base+48(FP), DX
	VBROADCASTSD cos+72(FP), Y0
	VBROADCASTSD sin+80(FP), Y1
	XORQ AX, AX
	JMP test

wide:
	VMOVUPD (SI)(AX*8), Y2
	VMOVUPD (DX)(AX*8), Y3
	VMULPD Y0, Y2, Y4
	VMULPD Y0, Y3, Y5
	VFMADD231PD Y1, Y3, Y4
	VFNMADD231PD Y1, Y2, Y5
	VMOVUPD Y4, (DI)(AX*8)
	VMOVUPD Y5, (DX)(AX*8)
	ADDQ $4, AX

test:
	CMPQ AX, CX
	JLT wide

	VZEROUPPER
	RET
