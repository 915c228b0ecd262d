// BLAKE2b, where a hash must hold against someone who chooses the data.
#pragma once

#include <array>
#include <initializer_list>

#include "base/files.h"

namespace oiw::net {

using Digest = std::array<uint8_t, 32>;

// Of the parts, one after another.
Digest digestOf(std::initializer_list<base::ByteSpan> parts);
// Throws if it cannot be read.
Digest digestOfFile(const base::Path& file);

Digest randomDigest();
// It takes the same time wherever they differ.
bool areSame(const Digest& a, const Digest& b);

std::string toHex(base::ByteSpan bytes);

}  // namespace oiw::net
