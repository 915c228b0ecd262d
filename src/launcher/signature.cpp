#include "launcher/signature.h"

#include <algorithm>
#include <string>

#include <sodium.h>

#include "base/text.h"

namespace oiw::launcher {
namespace {

constexpr size_t keyIdSize = 8;
constexpr std::string_view commentStart = "trusted comment: ";

// What follows `start` in the decoded text, if that is exactly `size` bytes.
std::optional<std::string> decodeAfter(std::string_view start, std::string_view base64, size_t size) {
    std::string bytes(start.size() + size, '\0');
    size_t length = 0;
    if (base64.empty() ||
        sodium_base642bin(reinterpret_cast<uint8_t*>(bytes.data()), bytes.size(), base64.data(),
                          base64.size(), " \r\n", &length, nullptr, sodium_base64_VARIANT_ORIGINAL) != 0 ||
        length != bytes.size() || !bytes.starts_with(start))
        return std::nullopt;
    return bytes.substr(start.size());
}

bool isSigned(base::ByteSpan message, base::ByteSpan signature, base::ByteSpan key) {
    return crypto_sign_verify_detached(signature.data(), message.data(), message.size(), key.data()) == 0;
}

}  // namespace

Signature::Signature(std::string_view minisig, std::string_view publicKey, std::string_view fileName) {
    if (sodium_init() < 0) base::fail("the cryptography library does not start");
    const auto key = decodeAfter("Ed", publicKey, keyIdSize + key_.size());
    if (!key) base::fail("this launcher's public key is not one of minisign's");

    const auto lines = base::split(minisig, '\n');
    if (lines.size() < 4 || !lines[2].starts_with(commentStart))
        base::fail("{}: its signature is not in minisign's format", fileName);
    const auto ofFile = decodeAfter("ED", lines[1], keyIdSize + signature_.size());
    const auto ofComment = decodeAfter("", lines[3], signature_.size());
    if (!ofFile || !ofComment) base::fail("{}: its signature is damaged", fileName);
    std::ranges::copy(base::asBytes(*key).subspan(keyIdSize), key_.begin());
    std::ranges::copy(base::asBytes(*ofFile).subspan(keyIdSize), signature_.begin());

    std::string_view comment = lines[2].substr(commentStart.size());
    if (comment.ends_with('\r')) comment.remove_suffix(1);
    const std::string message = ofFile->substr(keyIdSize).append(comment);
    if (!isSigned(base::asBytes(message), base::asBytes(*ofComment), key_))
        base::fail("{}: its signature is not by this launcher's key", fileName);
    if (std::ranges::count(base::split(comment, '\t'), fmt::format("file:{}", fileName)) == 0)
        base::fail("{}: its signature is for a file of another name", fileName);
}

bool Signature::covers(base::ByteSpan file) const {
    std::array<uint8_t, crypto_generichash_BYTES_MAX> hash{};
    crypto_generichash(hash.data(), hash.size(), file.data(), file.size(), nullptr, 0);
    return isSigned(hash, signature_, key_);
}

}  // namespace oiw::launcher
