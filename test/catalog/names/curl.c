// REQUIRES: curl
// RUN: catalog-coverage curl.yaml --source %s -- -w

#include <curl/curl.h>

void calls(CURLM *multi) {
  CURL *easy = curl_easy_init();
  curl_easy_setopt(easy, CURLOPT_TIMEOUT, 1L); curl_easy_setopt(easy, CURLOPT_TIMEOUT_MS, 1L);
  curl_easy_setopt(easy, CURLOPT_LOW_SPEED_TIME, 1L);
  curl_easy_perform(easy);
  curl_multi_wait(multi, 0, 0, 100, 0); curl_multi_poll(multi, 0, 0, 100, 0);
}

void set_low_speed(CURL *handle) {
  curl_easy_setopt(handle, CURLOPT_LOW_SPEED_LIMIT, 1L); curl_easy_setopt(handle, CURLOPT_LOW_SPEED_TIME, 1L);
}
