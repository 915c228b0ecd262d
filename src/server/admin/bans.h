// Who may not join. The list lasts in a JSON file, which the servers of a fleet may share:
//
//     {"version": 1, "bans": [{"guid": "…", "address": "192.0.2.0/24", "name": "", "reason": "", "until":
//     0}]}
#pragma once

#include <functional>
#include <vector>

#include "base/files.h"
#include "net/query/address.h"

namespace oiw::server {

inline constexpr int bansVersion = 1;
inline constexpr size_t maxBans = 65536;

// A host, or with fewer than 32 bits a range of them.
struct HostRange {
    uint32_t first = 0;
    int bits = 32;

    // A.B.C.D or A.B.C.D/BITS, with 8 to 32 bits.
    static std::optional<HostRange> parse(std::string_view text);
    bool holds(uint32_t host) const { return (host ^ first) >> (32 - bits) == 0; }
    std::string text() const;
};

// Its GUID and its address each keep a player out.
struct Ban {
    std::string guid;
    std::optional<HostRange> address;
    std::string name;
    std::string reason;
    int64_t until = 0;  // in seconds since 1970; 0 for ever
};

// Throws, naming `source` and the cause.
std::vector<Ban> parseBans(std::string_view text, std::string_view source);

// Each `now` is in seconds since 1970.
class Bans {
public:
    // Throws if the file is there and damaged, so that no server opens to those whom it names.
    explicit Bans(base::Path file);

    // These read the file again if it has changed. If it is damaged by then, the list stays as it was.
    std::optional<Ban> find(std::string_view guid, uint32_t host, int64_t now);
    std::vector<Ban> all(int64_t now);

    // These throw if the file cannot be read or written. A ban then holds until the server stops.
    void add(const Ban& ban, int64_t now);
    // Lifts those with that GUID, address or name, and returns how many.
    size_t remove(std::string_view who, int64_t now);

private:
    using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;

    Stamp stampOfFile() const;
    void read();
    void refresh();
    void write(int64_t now);

    base::Path file_;
    Stamp stamp_;
    std::vector<Ban> saved_;
    std::vector<Ban> unsaved_;
};

}  // namespace oiw::server
