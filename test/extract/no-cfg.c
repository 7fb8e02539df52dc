// RUN: thimble check --no-cache %s -- -w 2>&1 | FileCheck %s --implicit-check-not=warning:
//
// A function without a CFG is reported.

int next(void);

// CHECK: warning: {{.*}}no-cfg.c:[[@LINE+1]]:{{.*}}'drain' is not analysed
void drain(void) {
  while (({ if (!next()) break; 1; }))
    ;
}

void supported(void) {
  while (next())
    break;
}
