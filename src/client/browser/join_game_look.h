// The size of the lettering that the parts of our Join Game screen share.
#pragma once

namespace oiw::client::table {

inline constexpr float small = 0.26F;

}  // namespace oiw::client::table
