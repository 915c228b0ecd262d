#include "client/browser/favourites.h"

#include <algorithm>

#include "base/error.h"
#include "base/log.h"
#include "base/text.h"
#include "net/query/info_string.h"

namespace oiw::client {
namespace {

constexpr size_t longestFavouriteName = 96;

}  // namespace

std::vector<Favourite> readFavourites(std::string_view text) {
    std::vector<Favourite> favourites;
    for (const std::string_view whole : base::split(text, '\n')) {
        const std::string_view line = base::trim(whole);
        if (line.empty() || favourites.size() == maxFavourites) continue;
        const std::string_view address = line.substr(0, line.find(' '));
        try {
            const net::Endpoint endpoint = net::parseEndpoint(address, net::gamePort);
            const std::string name = net::fieldText(line.substr(address.size()), longestFavouriteName + 1);
            if (std::ranges::count(favourites, endpoint, &Favourite::endpoint) == 0)
                favourites.push_back({endpoint, std::string{base::trim(name)}});
        } catch (const base::Error& error) {
            base::logWarning("a saved favorite was left out: {}", error.what());
        }
    }
    return favourites;
}

std::string writeFavourites(const std::vector<Favourite>& favourites) {
    std::string text;
    for (const auto& [endpoint, name] : favourites)
        text += fmt::format("{} {}\n", endpoint.text(), net::fieldText(name, longestFavouriteName));
    return text;
}

}  // namespace oiw::client
