// The lists of addresses that people keep: bans, masters and favourites.
#include "base/error.h"
#include "client/browser/favourites.h"
#include "server/admin/bans.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    const std::string_view text = oiw::base::asText({data, size});
    const auto favourites = oiw::client::readFavourites(text.substr(0, 256));
    OIW_ASSERT(oiw::client::readFavourites(oiw::client::writeFavourites(favourites)).size() ==
               favourites.size());
    try {
        text.starts_with('{') ? static_cast<void>(oiw::server::parseBans(text, "fuzz"))
                              : static_cast<void>(oiw::net::parseMasters(text));
    } catch (const oiw::base::Error&) {
        return 0;
    }
    return 0;
}
