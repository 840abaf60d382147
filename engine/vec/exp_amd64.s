//go:build !purego

#include "textflag.h"

// The exponential of R is P·K, where P is a series and K a power of two. AX
// points to expTable. The order of the operands of VMAXPD and VMINPD lets NaN through.
#define REDUCE(R, P, K) \
	VMOVUPD      (AX), P;       \
	VMAXPD       R, P, R;       \
	VMOVUPD      32(AX), P;     \
	VMINPD       R, P, R;       \
	VMOVUPD      96(AX), K;     \
	VFMADD231PD  64(AX), R, K;  \
	VSUBPD       96(AX), K, P;  \
	VFNMADD231PD 128(AX), P, R; \
	VFNMADD231PD 160(AX), P, R; \
	VPSLLQ       $52, K, K;     \
	VMOVUPD      576(AX), P

#define SERIES(TERM) \
	TERM(544); TERM(512); TERM(480); TERM(448); TERM(416); TERM(384); \
	TERM(352); TERM(320); TERM(288); TERM(256); TERM(224); TERM(192)

#define TERM1(at) VFMADD213PD at(AX), Y0, Y1

#define TERM3(at) \
	VFMADD213PD at(AX), Y0, Y1; \
	VFMADD213PD at(AX), Y3, Y4; \
	VFMADD213PD at(AX), Y6, Y7

// EXPONENTIALS runs over CX elements, three vectors at a time while it can, with
// the byte offset in BX. BEFORE puts an argument in R, and AFTER uses P and K.
// Y9 to Y15 are theirs.
#define EXPONENTIALS(BEFORE, AFTER) \
	LEAQ ·expTable(SB), AX;                                        \
	XORQ BX, BX;                                                   \
wide:                                                                  \
	CMPQ CX, $12;                                                  \
	JLT  narrow;                                                   \
	BEFORE(0, Y0, Y1); BEFORE(32, Y3, Y4); BEFORE(64, Y6, Y7);     \
	REDUCE(Y0, Y1, Y2); REDUCE(Y3, Y4, Y5); REDUCE(Y6, Y7, Y8);    \
	SERIES(TERM3);                                                 \
	AFTER(0, Y1, Y2); AFTER(32, Y4, Y5); AFTER(64, Y7, Y8);        \
	ADDQ $96, BX;                                                  \
	SUBQ $12, CX;                                                  \
	JMP  wide;                                                     \
narrow:                                                                \
	TESTQ CX, CX;                                                  \
	JZ    done;                                                    \
	BEFORE(0, Y0, Y1);                                             \
	REDUCE(Y0, Y1, Y2);                                            \
	SERIES(TERM1);                                                 \
	AFTER(0, Y1, Y2);                                              \
	ADDQ $32, BX;                                                  \
	SUBQ $4, CX;                                                   \
	JMP  narrow;                                                   \
done:

// TOTAL leaves the sum of Y15's elements in X0.
#define TOTAL \
	VEXTRACTF128 $1, Y15, X0; \
	VADDPD       X15, X0, X0; \
	VHADDPD      X0, X0, X0;  \
	VZEROUPPER

// The functions after exp all take three arrays, their length and three numbers.
#define ARGUMENTS \
	MOVQ         p+0(FP), DI;   \
	MOVQ         x+8(FP), SI;   \
	MOVQ         y+16(FP), DX;  \
	MOVQ         n+24(FP), CX;  \
	VBROADCASTSD a+32(FP), Y10; \
	VBROADCASTSD b+40(FP), Y11; \
	VBROADCASTSD c+48(FP), Y12

#define LOAD(at, R, P) VMOVUPD at(DI)(BX*1), R

#define STORE(at, P, K) \
	VMULPD  K, P, P; \
	VMOVUPD P, at(DI)(BX*1)

#define BOWL(at, R, P) \
	VSUBPD       at(SI)(BX*1), Y10, R; \
	VSUBPD       at(DX)(BX*1), Y11, P; \
	VMULPD       Y12, R, R;            \
	VMULPD       Y12, P, P;            \
	VMULPD       R, R, R;              \
	VFNMSUB231PD P, P, R

#define CONE(at, R, P) \
	BOWL(at, R, P);    \
	VSUBPD  R, Y13, R; \
	VSQRTPD R, R;      \
	VSUBPD  R, Y13, R

#define WEIGH(at, P, K) \
	VMULPD      K, P, P; \
	VFMADD231PD at(DI)(BX*1), P, Y15

#define SLOPE(at, R, P) \
	VMOVAPD     Y12, R;               \
	VFMADD231PD at(SI)(BX*1), Y10, R; \
	VFMADD231PD at(DX)(BX*1), Y11, R

// Y13 holds ones.
#define SHARE(at, P, K) \
	VFMADD213PD Y13, K, P;       \
	VMOVUPD     at(DI)(BX*1), K; \
	VDIVPD      P, K, K;         \
	VADDPD      K, Y15, Y15

// func exp(x *float64, n int)
TEXT ·exp(SB), NOSPLIT, $0-16
	MOVQ x+0(FP), DI
	MOVQ n+8(FP), CX
	EXPONENTIALS(LOAD, STORE)
	VZEROUPPER
	RET

// func gaussian(dst, x, y *float64, n int, x0, y0, scale float64)
TEXT ·gaussian(SB), NOSPLIT, $0-56
	ARGUMENTS
	EXPONENTIALS(BOWL, STORE)
	VZEROUPPER
	RET

// func falloff(dst, x, y *float64, n int, x0, y0, scale float64)
TEXT ·falloff(SB), NOSPLIT, $0-56
	ARGUMENTS
	VXORPD       Y13, Y13, Y13
	EXPONENTIALS(CONE, STORE)
	VZEROUPPER
	RET

// func sumGaussians(weights, x, y *float64, n int, x0, y0, scale float64) float64
TEXT ·sumGaussians(SB), NOSPLIT, $0-64
	ARGUMENTS
	VXORPD       Y15, Y15, Y15
	EXPONENTIALS(BOWL, WEIGH)
	TOTAL
	MOVSD        X0, ret+56(FP)
	RET

// func sumFalloffs(weights, x, y *float64, n int, x0, y0, scale float64) float64
TEXT ·sumFalloffs(SB), NOSPLIT, $0-64
	ARGUMENTS
	VXORPD       Y13, Y13, Y13
	VXORPD       Y15, Y15, Y15
	EXPONENTIALS(CONE, WEIGH)
	TOTAL
	MOVSD        X0, ret+56(FP)
	RET

// func sumLogistics(weights, x, y *float64, n int, a, b, c float64) float64
TEXT ·sumLogistics(SB), NOSPLIT, $0-64
	ARGUMENTS
	VBROADCASTSD ·one(SB), Y13
	VXORPD       Y15, Y15, Y15
	EXPONENTIALS(SLOPE, SHARE)
	TOTAL
	MOVSD        X0, ret+56(FP)
	RET
