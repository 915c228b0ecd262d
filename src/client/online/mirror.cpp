#include "client/online/mirror.h"

#include <cstring>

#include <curl/curl.h>
#ifndef _WIN32
#include <netinet/in.h>
#endif

#include "base/error.h"
#include "base/text.h"
#include "net/query/address.h"

namespace oiw::client {

struct Mirror::State {
    static size_t write(char* data, size_t /*one*/, size_t count, void* self) {
        State& state = *static_cast<State*>(self);
        try {
            (*state.take)(base::asBytes(std::string_view{data, count}));
            return count;
        } catch (const base::Error& error) {
            state.failure = error.what();
            return 0;
        }
    }

    static int watch(void* self, curl_off_t /*due*/, curl_off_t /*got*/, curl_off_t /*toSend*/,
                     curl_off_t /*sent*/) {
        return static_cast<State*>(self)->goesOn() ? 0 : 1;
    }

    // It is asked after the name is resolved, and again for each redirect.
    static curl_socket_t open(void* self, curlsocktype /*purpose*/, curl_sockaddr* to) {
        State& state = *static_cast<State*>(self);
        if (to->family != AF_INET) return CURL_SOCKET_BAD;
        sockaddr_in raw{};
        std::memcpy(&raw, &to->addr, sizeof raw);
        const net::Address address{ntohl(raw.sin_addr.s_addr), ntohs(raw.sin_port)};
        if (address.isUnicast() && (state.mayBeLocal || !address.isPrivate()))
            return socket(to->family, to->socktype, to->protocol);
        state.failure = "it leads to a local address";
        return CURL_SOCKET_BAD;
    }

    void set(CURLoption option, auto value) const { curl_easy_setopt(handle.get(), option, value); }

    std::string urlOf(std::string_view path) const {
        std::string whole = url.substr(0, url.find_last_not_of('/') + 1);
        for (const std::string_view step : base::split(path, '/')) {
            const std::unique_ptr<char, decltype(&curl_free)> escaped{
                curl_easy_escape(handle.get(), step.data(), static_cast<int>(step.size())), curl_free};
            whole.append("/").append(escaped ? escaped.get() : "");
        }
        return whole;
    }

    std::string url;
    bool mayBeLocal = false;
    std::function<bool()> goesOn;
    std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> handle{curl_easy_init(), curl_easy_cleanup};
    const std::function<void(base::ByteSpan)>* take = nullptr;
    std::string failure;
};

Mirror::Mirror(std::string url, bool mayBeLocal, std::function<bool()> goesOn)
    : state_{std::make_unique<State>(State{std::move(url), mayBeLocal, std::move(goesOn)})} {
    State& state = *state_;
    if (!state.handle) base::fail("the HTTP library does not start");
    state.set(CURLOPT_PROTOCOLS_STR, "http,https");
    state.set(CURLOPT_REDIR_PROTOCOLS_STR, "http,https");
    state.set(CURLOPT_FOLLOWLOCATION, 1L);
    state.set(CURLOPT_MAXREDIRS, 5L);
    state.set(CURLOPT_FAILONERROR, 1L);
    state.set(CURLOPT_IPRESOLVE, long{CURL_IPRESOLVE_V4});
    state.set(CURLOPT_PROXY, "");
    state.set(CURLOPT_SSL_OPTIONS, long{CURLSSLOPT_REVOKE_BEST_EFFORT});
    state.set(CURLOPT_NOSIGNAL, 1L);
    state.set(CURLOPT_CONNECTTIMEOUT, 5L);
    state.set(CURLOPT_LOW_SPEED_LIMIT, 20000L);
    state.set(CURLOPT_LOW_SPEED_TIME, 5L);
    state.set(CURLOPT_USERAGENT, "OpenIW3");
    state.set(CURLOPT_NOPROGRESS, 0L);
    state.set(CURLOPT_WRITEFUNCTION, &State::write);
    state.set(CURLOPT_XFERINFOFUNCTION, &State::watch);
    state.set(CURLOPT_OPENSOCKETFUNCTION, &State::open);
    for (const CURLoption option : {CURLOPT_WRITEDATA, CURLOPT_XFERINFODATA, CURLOPT_OPENSOCKETDATA})
        state.set(option, &state);
}

Mirror::~Mirror() = default;

void Mirror::fetch(std::string_view path, const std::function<void(base::ByteSpan)>& take) {
    State& state = *state_;
    state.take = &take;
    state.failure.clear();
    state.set(CURLOPT_URL, state.urlOf(path).c_str());
    const CURLcode result = curl_easy_perform(state.handle.get());
    long status = 0;
    curl_easy_getinfo(state.handle.get(), CURLINFO_RESPONSE_CODE, &status);
    if (result == CURLE_HTTP_RETURNED_ERROR || (result == CURLE_OK && status != 200))
        base::fail("it answers with status {}", status);
    if (result != CURLE_OK)
        base::fail("{}", state.failure.empty() ? curl_easy_strerror(result) : state.failure);
}

}  // namespace oiw::client
