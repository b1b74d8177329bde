C Fixed form, with only constructs that flang 19 supports.
C fixed prints: 98
      PROGRAM FORM
      INTEGER I, J, T, A(96)
C$OMP TARGET PARALLEL
C$OMP+ DO MAP(A)
#ifdef FIXED
C$OMP+ PRIVATE(T)
#endif
      DO 10 I = 1, 96
      T = I ! finding: t private
      DO 20 J = 1, 2
      A(I) = T + J
   20 CONTINUE
   10 CONTINUE
      PRINT '(I0)', A(96)
      END
