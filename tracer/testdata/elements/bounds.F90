#ifdef BROKEN
#define THREADS 4
#else
#define THREADS 1
#endif
program bounds
  type cell
    integer :: id
    real(8) :: mass
  end type
  type bag
    real, allocatable :: items(:)
    integer :: counts(3)
  end type
  type(cell) :: grid(10, 5)
  type(bag) :: held
  real, allocatable :: plane(:, :)
  integer :: i, low(-2:7), implied(6)
  allocate(plane(4, 4), held%items(40))
  !$omp target teams distribute parallel do map(tofrom: grid, plane, low(0:5), held%items)
  do i = 1, THREADS
    grid(8, 4)%mass = i ! names grid(8,4)%mass
    plane(2, 3) = i     ! names plane(element 10)
    low(3) = i          ! names low(3)
    implied(2) = i      ! names implied(2)
    held%items(13) = i  ! names held%items(element 13)
  end do
end program
