#include "formats/zlib_stream.h"

#include <new>

#include <libdeflate.h>

namespace oiw::formats {

std::vector<uint8_t> deflateStream(base::ByteSpan content, Effort effort) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
        libdeflate_alloc_compressor(static_cast<int>(effort)), libdeflate_free_compressor};
    if (!compressor) throw std::bad_alloc{};
    std::vector<uint8_t> packed(libdeflate_zlib_compress_bound(compressor.get(), content.size()));
    packed.resize(libdeflate_zlib_compress(compressor.get(), content.data(), content.size(), packed.data(),
                                           packed.size()));
    return packed;
}

bool inflateStreamInto(base::ByteSpan packed, std::span<uint8_t> content) {
    const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor{
        libdeflate_alloc_decompressor(), libdeflate_free_decompressor};
    if (!decompressor) throw std::bad_alloc{};
    return libdeflate_zlib_decompress(decompressor.get(), packed.data(), packed.size(), content.data(),
                                      content.size(), nullptr) == LIBDEFLATE_SUCCESS;
}

std::optional<base::Bytes> inflateStream(base::ByteSpan packed, size_t size) {
    const std::shared_ptr<uint8_t[]> content{new uint8_t[size]};
    if (!inflateStreamInto(packed, {content.get(), size})) return std::nullopt;
    return base::Bytes{content, {content.get(), size}};
}

}  // namespace oiw::formats
