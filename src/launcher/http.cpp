#include "launcher/http.h"

#include <memory>

#include <curl/curl.h>

#include "base/error.h"

namespace oiw::launcher {
namespace {

constexpr long mostRedirects = 5;
constexpr long stallSeconds = 10;
constexpr long stallBytesPerSecond = 1000;

struct Transfer {
    const Request& request;
    std::string body;
};

size_t receive(char* data, size_t /*one*/, size_t count, void* destination) {
    auto& [request, body] = *static_cast<Transfer*>(destination);
    if (count > request.sizeLimit - body.size()) return 0;
    body.append(data, count);
    if (request.progress) request.progress(body.size());
    return count;
}

}  // namespace

std::string fetch(const Request& request) {
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle{curl_easy_init(), curl_easy_cleanup};
    if (!handle) base::fail("the HTTP library does not start");
    const auto set = [&](CURLoption option, auto value) { curl_easy_setopt(handle.get(), option, value); };
    Transfer transfer{request, {}};
    transfer.body.reserve(request.sizeLimit);
    set(CURLOPT_URL, request.url.c_str());
    set(CURLOPT_PROTOCOLS_STR, "http,https");
    set(CURLOPT_FOLLOWLOCATION, 1L);
    set(CURLOPT_MAXREDIRS, mostRedirects);
    set(CURLOPT_FAILONERROR, 1L);
    set(CURLOPT_USERAGENT, "OpenIW3");  // GitHub refuses a request without one
    // Or Windows refuses a host whose revocation list is out of reach, as behind many virus scanners.
    set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
    set(CURLOPT_TIMEOUT_MS, request.timeLimitMs);
    set(CURLOPT_CONNECTTIMEOUT, stallSeconds);
    set(CURLOPT_LOW_SPEED_TIME, stallSeconds);
    set(CURLOPT_LOW_SPEED_LIMIT, stallBytesPerSecond);
#if CURL_AT_LEAST_VERSION(7, 87, 0)
    set(CURLOPT_QUICK_EXIT, 1L);  // or a silent name server would hold us past the time limit
#endif
    set(CURLOPT_WRITEFUNCTION, &receive);
    set(CURLOPT_WRITEDATA, &transfer);

    const CURLcode result = curl_easy_perform(handle.get());
    long status = 0;
    curl_easy_getinfo(handle.get(), CURLINFO_RESPONSE_CODE, &status);
    if (status == 403 || status == 429)
        base::fail("{}: status {}; this address may have asked too often", request.url, status);
    if (result == CURLE_HTTP_RETURNED_ERROR || (result == CURLE_OK && status != 200))
        base::fail("{}: status {}", request.url, status);
    if (result == CURLE_WRITE_ERROR) base::fail("{}: longer than {} bytes", request.url, request.sizeLimit);
    if (result == CURLE_PARTIAL_FILE) base::fail("{}: the download was cut short", request.url);
    if (result != CURLE_OK) base::fail("{}: {}", request.url, curl_easy_strerror(result));
    return std::move(transfer.body);
}

}  // namespace oiw::launcher
