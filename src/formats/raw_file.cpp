#include "formats/raw_file.h"

#include "formats/zlib_stream.h"

namespace oiw::formats {

base::Bytes rawFileContent(const base::Bytes& stored, size_t size, bool isCompressed) {
    if (!isCompressed) {
        if (size > stored.size())
            base::fail("cut short: it declares {} bytes and holds {}", size, stored.size());
        return stored.slice(0, size);
    }
    if (size > maxPackedRawFileSize)
        base::fail("too large: it declares {} bytes, limit {}", size, maxPackedRawFileSize);
    auto content = inflateStream(stored.bytes(), size);
    if (!content)
        base::fail("corrupt: the compressed data is damaged, or not of the declared {} bytes", size);
    return std::move(*content);
}

}  // namespace oiw::formats
