"""Reading and writing numbers, and the fields of records and bundles."""

from typing import Any

from llvmlite import ir
from numba import from_dtype, types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, lower_getattr_generic, lower_setattr_generic

from wordle_tree.native.compiler.values import (
    BYTE,
    INTEGER,
    POINTER,
    ArrayType,
    BundleType,
    RecordType,
    array_struct,
    in_register,
)

ARRAY_DATA = "array data"


def tagged(builder: Any, access: Any, region: str) -> Any:
    """Tell LLVM which region a load or store is in. Different regions never overlap.

    Each field of a bundle is a region, and all the contents of arrays are one more. A loop that
    writes to an array can then keep the addresses and lengths of the others in registers.
    """
    module = builder.module
    root = module.add_metadata([ir.MetaDataString(module, "regions")])
    node = module.add_metadata([ir.MetaDataString(module, region), root, INTEGER(0)])
    access.set_metadata("tbaa", module.add_metadata([node, node, INTEGER(0)]))
    return access


def moved(builder: Any, address: Any, count: Any, unit: Any = BYTE) -> Any:
    """The address `count` units further on."""
    return builder.gep(opaque(address), [count], inbounds=True, source_etype=unit)


def opaque(address: Any) -> Any:
    """The same address as a pointer of no particular type. llvmlite would skip a cast to one."""
    return ir.FormattedConstant(POINTER, address.get_reference())


def read_element(context: Any, builder: Any, stored: Any, address: Any) -> Any:
    """A number is widened as `in_register` says. A record's value is its address."""
    if isinstance(stored, RecordType):
        return address
    raw = tagged(builder, builder.load(address, typ=context.get_data_type(stored)), ARRAY_DATA)
    value = context.data_model_manager[stored].from_data(builder, raw)
    return context.cast(builder, value, stored, in_register(stored))


def write_element(context: Any, builder: Any, stored: Any, address: Any, value: Any) -> None:
    """A number is cut down to the bits that are stored. A record is copied."""
    if isinstance(stored, RecordType):
        content = ir.VectorType(BYTE, stored.layout.itemsize)
        raw = tagged(builder, builder.load(value, align=1, typ=content), ARRAY_DATA)
        tagged(builder, builder.store(raw, address, align=1), ARRAY_DATA)
        return
    narrowed = context.cast(builder, value, in_register(stored), stored)
    raw = context.data_model_manager[stored].as_data(builder, narrowed)
    tagged(builder, builder.store(raw, address), ARRAY_DATA)


def read_cells(builder: Any, kind: Any, cells: Any, region: str) -> Any:
    """Read a value from 64-bit cells, as `native.data.describe` lays it out."""

    def cell(number: int, llvm_type: Any) -> Any:
        address = moved(builder, cells, INTEGER(number), INTEGER)
        return tagged(builder, builder.load(address, typ=llvm_type), region)

    if isinstance(kind, ArrayType):
        array = array_struct(kind)(ir.Undefined)
        for number, llvm_type in enumerate(array.type.elements):
            array = builder.insert_value(array, cell(number, llvm_type), number)
        return array
    if isinstance(kind, BundleType):
        return cell(0, POINTER)
    if kind == types.boolean:
        return builder.trunc(cell(0, INTEGER), ir.IntType(1))
    return cell(0, INTEGER)


def write_cells(builder: Any, kind: Any, cells: Any, value: Any, region: str) -> None:
    """The reverse of `read_cells`."""
    if isinstance(kind, ArrayType):
        parts = [builder.extract_value(value, number) for number in range(1 + kind.free_axes)]
    elif kind == types.boolean:
        parts = [builder.zext(value, INTEGER)]
    else:
        parts = [value]
    for number, part in enumerate(parts):
        tagged(
            builder, builder.store(part, moved(builder, cells, INTEGER(number), INTEGER)), region
        )


def read_bundle_field(_: Any, builder: Any, bundle: BundleType, address: Any, name: str) -> Any:
    cells = moved(builder, address, INTEGER(bundle.declared.slots[name].start), INTEGER)
    return read_cells(builder, bundle.field_type(name), cells, f"{bundle}.{name}")


def write_bundle_field(_: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    bundle, kind = signature.args
    address, value = values
    cells = moved(builder, address, INTEGER(bundle.declared.slots[name].start), INTEGER)
    write_cells(builder, kind, cells, value, f"{bundle}.{name}")


def _read_record_field(context: Any, builder: Any, record: Any, address: Any, name: str) -> Any:
    dtype, offset = record.layout.fields[name]
    return read_element(
        context, builder, from_dtype(dtype), moved(builder, address, INTEGER(offset))
    )


def _write_record_field(context: Any, builder: Any, signature: Any, values: Any, name: str) -> None:
    dtype, offset = signature.args[0].layout.fields[name]
    address, value = values
    write_element(
        context, builder, from_dtype(dtype), moved(builder, address, INTEGER(offset)), value
    )


class _BundleFields(AttributeTemplate):  # type: ignore[misc]
    key = BundleType

    def generic_resolve(self, bundle: BundleType, name: str) -> Any:
        return bundle.field_type(name) if name in bundle.declared.slots else None


class _RecordFields(AttributeTemplate):  # type: ignore[misc]
    key = RecordType

    def generic_resolve(self, record: Any, name: str) -> Any:
        return in_register(from_dtype(record.layout[name])) if name in record.layout.names else None


infer_getattr(_BundleFields)
lower_getattr_generic(BundleType)(read_bundle_field)
lower_setattr_generic(BundleType)(write_bundle_field)
infer_getattr(_RecordFields)
lower_getattr_generic(RecordType)(_read_record_field)
lower_setattr_generic(RecordType)(_write_record_field)
