//! The attributes that make a type a part of the content or of a saved game. Each such type is read
//! strictly and is walked, and neither can be forgotten. `suns_base::walk` says what the walk is for.

mod walk;

use proc_macro::TokenStream;
use quote::quote;
use syn::punctuated::Punctuated;
use syn::{Data, DeriveInput, Path, Token, parse_macro_input};

/// Shows a value to the visitor, and then each of its fields.
///
/// `#[walk(skip)]` leaves out a field that holds no key. `#[walk(label)]` on a type takes its label
/// from its own `label` method.
#[proc_macro_derive(Walk, attributes(walk))]
pub fn derive_walk(input: TokenStream) -> TokenStream {
    walk::derive(parse_macro_input!(input)).into()
}

/// A type that is written to files and read back. It can be cloned, compared, printed and walked; an
/// unknown key is a fault; and an enum's names are in snake case.
///
/// Its arguments are further derives. With `IntoStaticStr`, an enum has the same names in code.
#[proc_macro_attribute]
pub fn saved(derives: TokenStream, item: TokenStream) -> TokenStream {
    let derives = parse_macro_input!(derives with Punctuated::<Path, Token![,]>::parse_terminated);
    let item: DeriveInput = parse_macro_input!(item);
    let is_enum = matches!(item.data, Data::Enum(_));
    let in_files = is_enum.then(|| quote!(#[serde(rename_all = "snake_case")]));
    let has_names = derives.iter().any(|derive| derive.is_ident("IntoStaticStr"));
    let in_code = has_names.then(|| quote!(#[strum(serialize_all = "snake_case")]));
    quote! {
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[derive(suns_base::walk::Walk, #derives)]
        #[serde(deny_unknown_fields)]
        #in_files
        #in_code
        #item
    }
    .into()
}

/// As `saved`, for a type that designers write. It has a schema too, made of its comments.
#[proc_macro_attribute]
pub fn authored(derives: TokenStream, item: TokenStream) -> TokenStream {
    let (derives, item) =
        (proc_macro2::TokenStream::from(derives), proc_macro2::TokenStream::from(item));
    quote! {
        #[suns_base::saved(#derives)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #item
    }
    .into()
}
