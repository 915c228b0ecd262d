// Whole zlib streams, in memory.
#pragma once

#include <optional>
#include <vector>

#include "base/bulk.h"

namespace oiw::formats {

enum class Effort : uint8_t { Quick = 1, Usual = 6 };

std::vector<uint8_t> deflateStream(base::ByteSpan content, Effort effort = Effort::Usual);

// Whether `packed` is sound and fills `content` exactly.
bool inflateStreamInto(base::ByteSpan packed, std::span<uint8_t> content);

// Nothing unless `packed` is sound and holds exactly `size` bytes.
std::optional<base::Bytes> inflateStream(base::ByteSpan packed, size_t size);

}  // namespace oiw::formats
