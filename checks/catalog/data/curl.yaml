# libcurl.
# Read for names that start with: curl_
version: 1
functions:
  - {names: [curl_easy_init], object: result}
  - {names: [curl_easy_perform], blocks: http, needs-timeout: CURLOPT_TIMEOUT}
  # A timeout of zero is none.
  - {names: [curl_easy_setopt], when: [{has: CURLOPT_TIMEOUT}], unless: [{argument: 3, zero: true}], sets-timeouts: [CURLOPT_TIMEOUT]}
  - {names: [curl_easy_setopt], when: [{has: CURLOPT_TIMEOUT_MS}], unless: [{argument: 3, zero: true}], sets-timeouts: [CURLOPT_TIMEOUT]}
  - {names: [curl_easy_setopt], when: [{has: CURLOPT_LOW_SPEED_TIME}, {caller-uses: CURLOPT_LOW_SPEED_LIMIT}],
     unless: [{argument: 3, zero: true}], sets-timeouts: [CURLOPT_TIMEOUT]}
  - {names: [curl_multi_wait, curl_multi_poll], unless: [{argument: 4, zero: true}], blocks: http}
