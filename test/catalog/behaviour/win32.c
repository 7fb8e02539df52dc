// REQUIRES: win32
// RUN: %check_thimble %s %t %core_checks -- \
// RUN:   --target=x86_64-w64-mingw32 -idirafter /usr/share/mingw-w64/include

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

CRITICAL_SECTION section;
CONDITION_VARIABLE changed;

void waits(HANDLE event) {
  if (!TryEnterCriticalSection(&section)) {
    Sleep(1);
    return;
  }
  SleepConditionVariableCS(&changed, &section, INFINITE);
  WaitForSingleObject(event, 0);
  WaitForSingleObject(event, INFINITE); // warning: 'section' is held
  LeaveCriticalSection(&section);
  Sleep(1);
}
