// A variant on the wire: a byte for its place among the alternatives, and then that one.
#pragma once

#include <variant>

#include "base/bit_codec.h"

namespace oiw::net {

template <typename Variant>
void describeVariant(base::BitWriter& writer, const Variant& variant, auto describeBody) {
    writer.integer(variant.index(), 0, UINT8_MAX);
    std::visit(describeBody, variant);
}

// An alternative that `variant` already holds keeps its memory.
template <typename... Alternatives>
void describeVariant(base::BitReader& reader, std::variant<Alternatives...>& variant, auto describeBody) {
    size_t wanted = 0;
    reader.integer(wanted, 0, UINT8_MAX);
    if (wanted >= sizeof...(Alternatives)) reader.fail("unknown kind of message");
    size_t index = 0;
    if (wanted != variant.index()) ((index++ == wanted ? void(variant = Alternatives{}) : void()), ...);
    std::visit(describeBody, variant);
}

}  // namespace oiw::net
