//! Links, text in and text out.
