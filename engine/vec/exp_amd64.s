//go:build !purego

#include "textflag.h"

// The exponential of R is P·K, where P is a series and K a power of two. AX
// points to expTable. The order of the operands of VMAXPD and VMINPD lets NaN through.
#define REDUCE(R, P, K) \
	VMOVUPD      (AX), P;       \
	VMAXPD       R, P, R;       \
	VMOVUPD      64(AX), P;     \
	VMINPD       R, P, R;       \
	VMOVUPD      192(AX), K;    \
	VFMADD231PD  128(AX), R, K; \
	VSUBPD       192(AX), K, P; \
	VFNMADD231PD 256(AX), P, R; \
	VFNMADD231PD 320(AX), P, R; \
	VPSLLQ       $52, K, K;     \
	VMOVUPD      1152(AX), P

#define SERIES(TERM) \
	TERM(1088); TERM(1024); TERM(960); TERM(896); TERM(832); TERM(768); \
	TERM(704); TERM(640); TERM(576); TERM(512); TERM(448); TERM(384)

#define TERM4(at) VFMADD213PD at(AX), Y0, Y1

#define TERM12(at) \
	VFMADD213PD at(AX), Y0, Y1; \
	VFMADD213PD at(AX), Y3, Y4; \
	VFMADD213PD at(AX), Y6, Y7

#define TERM24(at) \
	VMOVUPD     at(AX), Z9; \
	VFMADD213PD Z9, Z0, Z1; \
	VFMADD213PD Z9, Z3, Z4; \
	VFMADD213PD Z9, Z6, Z7

// ON4 and ON8 give a step its registers: three arguments A to C, a constant U and a sum S.
#define ON4(STEP, at, R, P) STEP(at, R, P, Y10, Y11, Y12, Y13, Y15)
#define ON8(STEP, at, R, P) STEP(at, R, P, Z10, Z11, Z12, Z13, Z15)

// THREE takes three vectors of so many bytes, side by side.
#define THREE(ON, bytes, TERM, BEFORE, AFTER, R1, P1, K1, R2, P2, K2, R3, P3, K3) \
	ON(BEFORE, 0, R1, P1); ON(BEFORE, bytes, R2, P2); ON(BEFORE, (2*bytes), R3, P3); \
	REDUCE(R1, P1, K1); REDUCE(R2, P2, K2); REDUCE(R3, P3, K3);                      \
	SERIES(TERM);                                                                    \
	ON(AFTER, 0, P1, K1); ON(AFTER, bytes, P2, K2); ON(AFTER, (2*bytes), P3, K3);    \
	ADDQ $(3*bytes), BX;                                                             \
	SUBQ $(3*bytes/8), CX

// EXPONENTIALS runs over CX elements, with the byte offset in BX: three vectors of eight at a time if it
// can, then three of four, then one. BEFORE puts an argument in R, and AFTER uses P and K.
#define EXPONENTIALS(BEFORE, AFTER) \
	LEAQ ·expTable(SB), AX;                                                     \
	XORQ BX, BX;                                                                \
	CMPQ CX, $24;                                                               \
	JLT  twelve;                                                                \
	CMPB ·eightWide(SB), $0;                                                    \
	JEQ  twelve;                                                                \
	VBROADCASTSD X10, Z10; VBROADCASTSD X11, Z11;                               \
	VBROADCASTSD X12, Z12; VBROADCASTSD X13, Z13;                               \
twentyFour:                                                                         \
	THREE(ON8, 64, TERM24, BEFORE, AFTER, Z0, Z1, Z2, Z3, Z4, Z5, Z6, Z7, Z8);  \
	CMPQ CX, $24;                                                               \
	JGE  twentyFour;                                                            \
	VEXTRACTF64X4 $1, Z15, Y0;                                                  \
	VADDPD Y0, Y15, Y15;                                                        \
twelve:                                                                             \
	CMPQ CX, $12;                                                               \
	JLT  four;                                                                  \
	THREE(ON4, 32, TERM12, BEFORE, AFTER, Y0, Y1, Y2, Y3, Y4, Y5, Y6, Y7, Y8);  \
	JMP  twelve;                                                                \
four:                                                                               \
	TESTQ CX, CX;                                                               \
	JZ    done;                                                                 \
	ON4(BEFORE, 0, Y0, Y1);                                                     \
	REDUCE(Y0, Y1, Y2);                                                         \
	SERIES(TERM4);                                                              \
	ON4(AFTER, 0, Y1, Y2);                                                      \
	ADDQ $32, BX;                                                               \
	SUBQ $4, CX;                                                                \
	JMP  four;                                                                  \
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

#define LOAD(at, R, P, A, B, C, U, S) VMOVUPD at(DI)(BX*1), R

#define STORE(at, P, K, A, B, C, U, S) \
	VMULPD  K, P, P; \
	VMOVUPD P, at(DI)(BX*1)

#define BOWL(at, R, P, A, B, C, U, S) \
	VSUBPD       at(SI)(BX*1), A, R; \
	VSUBPD       at(DX)(BX*1), B, P; \
	VMULPD       C, R, R;            \
	VMULPD       C, P, P;            \
	VMULPD       R, R, R;            \
	VFNMSUB231PD P, P, R

#define CONE(at, R, P, A, B, C, U, S) \
	BOWL(at, R, P, A, B, C, U, S); \
	VSUBPD  R, U, R;               \
	VSQRTPD R, R;                  \
	VSUBPD  R, U, R

#define WEIGH(at, P, K, A, B, C, U, S) \
	VMULPD      K, P, P; \
	VFMADD231PD at(DI)(BX*1), P, S

#define SLOPE(at, R, P, A, B, C, U, S) \
	VMOVAPD     C, R;               \
	VFMADD231PD at(SI)(BX*1), A, R; \
	VFMADD231PD at(DX)(BX*1), B, R

// U holds ones.
#define SHARE(at, P, K, A, B, C, U, S) \
	VFMADD213PD U, K, P;         \
	VMOVUPD     at(DI)(BX*1), K; \
	VDIVPD      P, K, K;         \
	VADDPD      K, S, S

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
