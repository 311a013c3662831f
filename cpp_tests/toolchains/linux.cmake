# Debian's cross compilers and qemu. Set TRIPLE, such as aarch64-linux-gnu, and QEMU, such as aarch64.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES TRIPLE QEMU)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR ${QEMU})
set(CMAKE_C_COMPILER ${TRIPLE}-gcc)
set(CMAKE_CXX_COMPILER ${TRIPLE}-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-${QEMU} -L /usr/${TRIPLE})
