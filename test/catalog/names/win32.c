// REQUIRES: win32
// RUN: catalog-coverage win32.yaml --source %s -- -w \
// RUN:   --target=x86_64-w64-mingw32 -idirafter /usr/share/mingw-w64/include

#define WIN32_LEAN_AND_MEAN
#include <process.h>
#include <windows.h>

void locks(CRITICAL_SECTION *section, SRWLOCK *rw, CONDITION_VARIABLE *c) {
  EnterCriticalSection(section); TryEnterCriticalSection(section); LeaveCriticalSection(section);
  AcquireSRWLockExclusive(rw); TryAcquireSRWLockExclusive(rw); ReleaseSRWLockExclusive(rw);
  AcquireSRWLockShared(rw); TryAcquireSRWLockShared(rw); ReleaseSRWLockShared(rw);
  SleepConditionVariableCS(c, section, INFINITE); SleepConditionVariableSRW(c, rw, INFINITE, 0);
}

void threads(HANDLE h, void *p, DWORD key) {
  Sleep(1); SleepEx(1, FALSE); FlushFileBuffers(h);
  WaitForSingleObject(h, INFINITE); WaitForMultipleObjects(1, &h, TRUE, INFINITE);
  CreateThread(0, 0, p, p, 0, 0); _beginthreadex(0, 0, p, p, 0, 0); GetCurrentThreadId();
  QueueUserWorkItem(p, p, 0); TrySubmitThreadpoolCallback(p, p, 0);
  TlsGetValue(key); TlsSetValue(key, p); TlsSetValue(key, NULL);
}
