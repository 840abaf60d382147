#include "textflag.h"

// Each step works on one vector: R is the argument, P the series and K the
// power of two. AX points to expTable, and Y14 and Y15 hold its two limits.
// The order of the operands of VMAXPD and VMINPD lets NaN through.
#define REDUCE(at, R, P, K) \
	VMAXPD       at(DI), Y14, R; \
	VMINPD       R, Y15, R;      \
	VMOVUPD      96(AX), K;      \
	VFMADD231PD  64(AX), R, K;   \
	VSUBPD       96(AX), K, P;   \
	VFNMADD231PD 128(AX), P, R;  \
	VFNMADD231PD 160(AX), P, R;  \
	VPSLLQ       $52, K, K;      \
	VMOVUPD      576(AX), P

#define FINISH(at, P, K) \
	VMULPD  K, P, P; \
	VMOVUPD P, at(DI)

#define TERM1(at) VFMADD213PD at(AX), Y0, Y1

#define TERM4(at) \
	VMOVUPD     at(AX), Y12; \
	VFMADD213PD Y12, Y0, Y1; \
	VFMADD213PD Y12, Y3, Y4; \
	VFMADD213PD Y12, Y6, Y7; \
	VFMADD213PD Y12, Y9, Y10

// func exp(x *float64, n int)
TEXT ·exp(SB), NOSPLIT, $0-16
	MOVQ    x+0(FP), DI
	MOVQ    n+8(FP), CX
	LEAQ    ·expTable(SB), AX
	VMOVUPD (AX), Y14
	VMOVUPD 32(AX), Y15

wide:
	CMPQ CX, $16
	JLT  narrow
	REDUCE(0, Y0, Y1, Y2)
	REDUCE(32, Y3, Y4, Y5)
	REDUCE(64, Y6, Y7, Y8)
	REDUCE(96, Y9, Y10, Y11)
	TERM4(544); TERM4(512); TERM4(480); TERM4(448); TERM4(416); TERM4(384)
	TERM4(352); TERM4(320); TERM4(288); TERM4(256); TERM4(224); TERM4(192)
	FINISH(0, Y1, Y2)
	FINISH(32, Y4, Y5)
	FINISH(64, Y7, Y8)
	FINISH(96, Y10, Y11)
	ADDQ $128, DI
	SUBQ $16, CX
	JMP  wide

narrow:
	TESTQ CX, CX
	JZ    done
	REDUCE(0, Y0, Y1, Y2)
	TERM1(544); TERM1(512); TERM1(480); TERM1(448); TERM1(416); TERM1(384)
	TERM1(352); TERM1(320); TERM1(288); TERM1(256); TERM1(224); TERM1(192)
	FINISH(0, Y1, Y2)
	ADDQ  $32, DI
	SUBQ  $4, CX
	JMP   narrow

done:
	VZEROUPPER
	RET
