// The servers that a player has marked. They are saved as one text, with "HOST:PORT NAME" on each line.
#pragma once

#include "net/query/address.h"

namespace oiw::client {

inline constexpr size_t maxFavourites = 128;

struct Favourite {
    net::Endpoint endpoint;
    std::string name;  // shown while it does not answer

    bool operator==(const Favourite&) const = default;
};

// A line that is none costs only itself, and a warning.
std::vector<Favourite> readFavourites(std::string_view text);
std::string writeFavourites(const std::vector<Favourite>& favourites);

}  // namespace oiw::client
