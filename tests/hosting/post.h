// Datagrams that go nowhere: the code under test is handed them, and what it sends is kept.
#pragma once

#include <utility>

#include "net/query/udp_socket.h"

namespace oiw::test {

inline const std::string outOfBand = "\xFF\xFF\xFF\xFF";

// Of 198.18.0.0/15, which is set aside for benchmarks.
inline net::Address farAway(uint32_t number, uint16_t port = 28960) {
    return {0xC6120001 + number, port};
}

struct Post {
    struct Letter {
        net::Address to;
        std::string bytes;
    };

    net::SendDatagram sender() {
        return [this](net::Address to, std::string_view bytes) {
            letters.push_back({to, std::string{bytes}});
        };
    }
    std::vector<Letter> take() { return std::exchange(letters, {}); }
    size_t bytes() const {
        size_t sum = 0;
        for (const Letter& letter : letters) sum += letter.bytes.size();
        return sum;
    }

    std::vector<Letter> letters;
};

}  // namespace oiw::test
