//go:build !purego

#include "textflag.h"

#define ONE(STEP) STEP(0, Y0)
#define TWO(STEP) ONE(STEP); STEP(32, Y1)
#define FOUR(STEP) TWO(STEP); STEP(64, Y2); STEP(96, Y3)
#define EIGHT(STEP) FOUR(STEP); STEP(128, Y4); STEP(160, Y5); STEP(192, Y6); STEP(224, Y7)
#define TWELVE(STEP) EIGHT(STEP); STEP(256, Y8); STEP(288, Y9); STEP(320, Y10); STEP(352, Y11)

#define LOAD(at, Y) VMOVUPD at(DI), Y
#define ADD(at, Y) VFMADD231PD at(BX), Y12, Y
#define STORE(at, Y) VMOVUPD Y, at(DI)

// COLUMNS takes so many columns at a time, in registers, while there are as many left.
#define COLUMNS(count, EACH, start, row, next) \
start:                               \
	CMPQ CX, $count;             \
	JLT  next;                   \
	EACH(LOAD);                  \
	MOVQ SI, BX;                 \
	XORQ AX, AX;                 \
row:                                 \
	VBROADCASTSD (DX)(AX*8), Y12; \
	EACH(ADD);                   \
	ADDQ R9, BX;                 \
	INCQ AX;                     \
	CMPQ AX, R8;                 \
	JLT  row;                    \
	EACH(STORE);                 \
	ADDQ $(8*count), DI;         \
	ADDQ $(8*count), SI;         \
	SUBQ $count, CX;             \
	JMP  start

// func addRows(dst, weights, rows *float64, n, count, stride int)
TEXT ·addRows(SB), NOSPLIT, $0-48
	MOVQ dst+0(FP), DI
	MOVQ weights+8(FP), DX
	MOVQ rows+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ count+32(FP), R8
	MOVQ stride+40(FP), R9
	SHLQ $3, R9
	COLUMNS(48, TWELVE, start48, row48, start32)
	COLUMNS(32, EIGHT, start32, row32, start16)
	COLUMNS(16, FOUR, start16, row16, start8)
	COLUMNS(8, TWO, start8, row8, start4)
	COLUMNS(4, ONE, start4, row4, done)

done:
	VZEROUPPER
	RET

// A block of the product is 4 rows of two vectors, so many bytes wide. Each row is held in L and R.
#define ROWS(STEP, bytes, A, B, C, D, E, F, G, H, P, Q, W) \
	STEP(0, bytes, A, B, P, Q, W);  STEP(8, bytes, C, D, P, Q, W); \
	STEP(16, bytes, E, F, P, Q, W); STEP(24, bytes, G, H, P, Q, W)
#define ROWS8(STEP) ROWS(STEP, 32, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8, Y9, Y10)
#define ROWS16(STEP) ROWS(STEP, 64, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z8, Z9, Z10)

#define FETCH(at, bytes, L, R, P, Q, W) \
	VMOVUPD (AX), L;      \
	VMOVUPD bytes(AX), R; \
	ADDQ    R8, AX

#define MULTIPLY(at, bytes, L, R, P, Q, W) \
	VBROADCASTSD at(AX), W; \
	VFMADD231PD  P, W, L;   \
	VFMADD231PD  Q, W, R

#define PUT(at, bytes, L, R, P, Q, W) \
	VMOVUPD L, (AX);      \
	VMOVUPD R, bytes(AX); \
	ADDQ    R8, AX

// BLOCKS takes so many columns at a time, while there are as many left. P and Q hold b's part of a term, and R12 is the depth.
#define BLOCKS(count, EACH, P, Q, start, term, next) \
start:                        \
	CMPQ CX, $count;          \
	JLT  next;                \
	MOVQ DI, AX;              \
	EACH(FETCH);              \
	MOVQ DX, AX;              \
	MOVQ SI, BX;              \
	MOVQ R12, R11;            \
term:                         \
	VMOVUPD (BX), P;          \
	VMOVUPD (4*count)(BX), Q; \
	EACH(MULTIPLY);           \
	ADDQ R9, AX;              \
	ADDQ R10, BX;             \
	DECQ R11;                 \
	JNZ  term;                \
	MOVQ DI, AX;              \
	EACH(PUT);                \
	ADDQ $(8*count), DI;      \
	ADDQ $(8*count), SI;      \
	SUBQ $count, CX;          \
	JMP  start

// func addProduct(dst, a, b *float64, n, depth, dstStride, aStride, bStride int)
TEXT ·addProduct(SB), NOSPLIT, $0-64
	MOVQ dst+0(FP), DI
	MOVQ a+8(FP), DX
	MOVQ b+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ dstStride+40(FP), R8
	MOVQ aStride+48(FP), R9
	MOVQ bStride+56(FP), R10
	SHLQ $3, R8
	SHLQ $3, R9
	SHLQ $3, R10
	MOVQ depth+32(FP), R12
	CMPB ·eightWide(SB), $0
	JEQ  start8
	BLOCKS(16, ROWS16, Z8, Z9, start16, term16, start8)
	BLOCKS(8, ROWS8, Y8, Y9, start8, term8, done)

done:
	VZEROUPPER
	RET
