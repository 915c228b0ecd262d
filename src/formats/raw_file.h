// The content of a raw file asset. CoD4 and World at War store it plain, with a zero byte behind it. Modern
// Warfare 2 may store it as a zlib stream instead.
#pragma once

#include "base/bulk.h"

namespace oiw::formats {

inline constexpr size_t maxPackedRawFileSize = size_t{64} << 20;  // once inflated

// `size` is that of the content. Plain content is not copied.
base::Bytes rawFileContent(const base::Bytes& stored, size_t size, bool isCompressed);

}  // namespace oiw::formats
