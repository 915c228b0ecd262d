#include "formats/raw_file.h"

#include <new>

#include <libdeflate.h>

namespace oiw::formats {

base::Bytes rawFileContent(const base::Bytes& stored, size_t size, bool isCompressed) {
    if (!isCompressed) {
        if (size > stored.size())
            base::fail("cut short: it declares {} bytes and holds {}", size, stored.size());
        return stored.slice(0, size);
    }
    if (size > maxPackedRawFileSize)
        base::fail("too large: it declares {} bytes, limit {}", size, maxPackedRawFileSize);
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!decompressor) throw std::bad_alloc{};
    const std::shared_ptr<uint8_t[]> content{new uint8_t[size]};
    if (libdeflate_zlib_decompress(decompressor.get(), stored.bytes().data(), stored.size(), content.get(),
                                   size, nullptr) != LIBDEFLATE_SUCCESS)
        base::fail("corrupt: the compressed data is damaged, or not of the declared {} bytes", size);
    return {content, {content.get(), size}};
}

}  // namespace oiw::formats
